package masume.blocks.presenter;

import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.play.Run;
import masume.core.Figures;
import masume.page.message.Message;

/** What the end screen says of a game. */
public record GameSummary(
        Message headline,
        Message resultName,
        String result,
        boolean isBest,
        String time,
        String piecesPerSecond,
        String keysPerPiece,
        int faults) {

    static GameSummary of(Run run, boolean isBest) {
        Game game = run.game();
        Mode mode = game.setup().mode();
        boolean finished = game.phase() == Game.Phase.FINISHED;
        int pieces = game.tally().pieces();
        String time = Figures.clock(game.millis(), 3);
        return new GameSummary(
                Message.of(finished || mode.isForgiving() ? "blocks.finished" : "blocks.game-over"),
                Message.of(!mode.isRace() ? "blocks.score" : finished ? "blocks.time" : "blocks.to-go"),
                !mode.isRace() ? "" + game.tally().score() : finished ? time : "" + game.rowsToGo(),
                isBest,
                time,
                Figures.perSecond(pieces, game.millis()),
                Figures.ratio(run.technique().keys(), pieces),
                run.technique().faults());
    }
}
