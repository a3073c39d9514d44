package masume.blocks.presenter;

import masume.blocks.Game;
import masume.blocks.Mode;
import masume.blocks.play.Run;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What the end screen says of a game, besides the figures that stand beside the field. */
public record GameSummary(
        Message headline,
        Measure measure,
        String result,
        boolean isBest,
        @Nullable Keys keys) {

    /** Which of the figures beside the field the result is. */
    public enum Measure {
        SCORE,
        TIME,
        TO_GO
    }

    public record Keys(String perPiece, int faults) {}

    public Message resultName() {
        return Message.of(measure == Measure.TO_GO ? "blocks.rows-to-go" : "blocks." + TextInput.keyword(measure));
    }

    static GameSummary of(Run run, boolean isBest) {
        Game game = run.game();
        Mode mode = game.setup().mode();
        boolean finished = game.phase() == Game.Phase.FINISHED;
        int pieces = game.tally().pieces();
        String time = Figures.clock(game.millis(), 3);
        return new GameSummary(
                Message.of(finished || mode.isForgiving() ? "blocks.finished" : "blocks.game-over"),
                !mode.isRace() ? Measure.SCORE : finished ? Measure.TIME : Measure.TO_GO,
                !mode.isRace() ? "" + game.tally().score() : finished ? time : "" + game.rowsToGo(),
                isBest,
                mode.hasFinesse()
                        ? new Keys(
                                Figures.ratio(run.technique().keys(), pieces),
                                run.technique().faults())
                        : null);
    }
}
