package masume.blocks.versus;

import masume.blocks.Game;
import masume.blocks.Setup;
import masume.blocks.play.Run;
import masume.blocks.play.Track;

/** One side's game in a round. It is either steered, or follows the inputs that it has been given. */
public final class Lane {
    private final Run run;
    private final Track played = new Track();
    private final Track given;
    private int next;

    Lane(Setup setup, Track given) {
        this.given = given;
        run = new Run(setup);
        run.witness(input -> played.add(run.game().millis(), input));
    }

    /** A copy only follows, and keeps no record. */
    Lane(Lane other) {
        run = new Run(other.run);
        given = other.given;
        next = other.next;
    }

    Run run() {
        return run;
    }

    public Track given() {
        return given;
    }

    /** Up to the game's present moment. */
    public Track played() {
        played.extendTo(run.game().millis());
        return played;
    }

    /** Goes up to this moment, or as far as is known, and tells whether time has passed. */
    boolean follow(int moment) {
        Game game = run.game();
        int before = game.millis();
        int until = Math.min(moment, given.until());
        for (; next < given.size() && given.millis(next) <= until; next++) {
            game.tickUntil(given.millis(next));
            run.apply(given.input(next));
        }
        game.tickUntil(until);
        return game.millis() > before;
    }
}
