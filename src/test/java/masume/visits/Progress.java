package masume.visits;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Setup;
import masume.blocks.play.Playback;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.presenter.BlocksTab;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.files.BoardWriter;

/** How far a game had got at some moment, as a test saw it on the screen. */
sealed interface Progress {
    /** Whether the other is the same game, at this point or further on. */
    boolean leadsTo(Progress other);

    static Progress ofSave(String text) {
        return text.startsWith("m") ? Mines.of(Round.decode(text).game()) : Blocks.of(Replay.decode(text));
    }

    static Progress inSight(BlocksTab tab) {
        tab.presenter.share();
        return ofSave(tab.copied.substring(tab.copied.indexOf('=') + 1));
    }

    record Mines(String layout, List<Move> moves) implements Progress {
        static Mines of(MinesGame game) {
            Layout layout = game.field().layout();
            return new Mines(
                    layout == null ? "" : BoardWriter.toText(layout),
                    IntStream.range(0, game.clicks()).mapToObj(game::move).toList());
        }

        @Override
        public boolean leadsTo(Progress other) {
            return other instanceof Mines later
                    && layout.equals(later.layout)
                    && later.moves.size() >= moves.size()
                    && later.moves.subList(0, moves.size()).equals(moves);
        }
    }

    /** A game is known by the pieces that it has placed, and when. */
    record Blocks(Setup setup, List<String> locks) implements Progress {
        static Blocks of(Replay replay) {
            var locks = new ArrayList<String>();
            var playback = new Playback(replay);
            Run run = playback.end();
            run.listen(event -> note(event, run.game(), locks));
            playback.finish();
            return new Blocks(replay.setup(), locks);
        }

        private static void note(GameEvent event, Game game, List<String> locks) {
            if (event instanceof GameEvent.Locked lock) {
                locks.add(game.millis() + " " + lock.piece());
            }
        }

        @Override
        public boolean leadsTo(Progress other) {
            return other instanceof Blocks later
                    && setup.equals(later.setup)
                    && later.locks.size() >= locks.size()
                    && later.locks.subList(0, locks.size()).equals(locks);
        }
    }
}
