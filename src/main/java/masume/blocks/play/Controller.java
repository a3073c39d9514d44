package masume.blocks.play;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.Game;
import masume.blocks.Handling;
import masume.blocks.HandlingSettings;
import masume.blocks.Input;

/**
 * Turns presses and releases into commands. The caller first brings it up to the time at which each happened, so
 * inputs apply in order and on time however many fall in one frame, and repeats follow the game's own clock.
 */
public final class Controller {
    private static final int LONG_AGO = -10_000;

    private final Run run;
    private final Game game;
    private final List<Command> directions = new ArrayList<>();
    private HandlingSettings settings;
    private int clock;
    private int millisToShift;
    private int microsToDrop;
    private int lockedByItselfAt = LONG_AGO;
    private int droppedPiece;
    private boolean dropping;
    private boolean paused;

    public Controller(Run run, HandlingSettings settings, int now) {
        this.run = run;
        this.game = run.game();
        this.settings = settings;
        this.clock = now;
    }

    public Run run() {
        return run;
    }

    /** Lets go of every key. Those that are down when play goes on are {@linkplain #hold held} anew. */
    public void pause() {
        paused = true;
        directions.clear();
        dropping = false;
    }

    public void resume(HandlingSettings nextSettings, int now) {
        settings = nextSettings;
        clock = now;
        paused = false;
    }

    public void advanceTo(int now) {
        for (; clock < now && !paused && !game.isOver(); clock++) {
            int pieces = game.tally().pieces();
            game.tick();
            millisToShift--;
            microsToDrop -= 1000;
            endInstantDropWithPiece();
            repeat();
            if (game.tally().pieces() != pieces) {
                lockedByItselfAt = game.millis();
            }
        }
    }

    public void press(Command command) {
        if (paused) {
            return;
        }
        if (command == Command.LEFT || command == Command.RIGHT) {
            directions.remove(command);
            directions.add(command);
            millisToShift = handling().das();
        } else if (command == Command.SOFT_DROP) {
            dropping = true;
            droppedPiece = game.piecesEntered();
            microsToDrop = 1000 * handling().dropDelay();
        } else if (command == Command.HARD_DROP
                && game.millis() - lockedByItselfAt < handling().hardDropGuard()) {
            // It was meant for the piece that has just locked.
            return;
        }
        int pieces = game.tally().pieces();
        run.apply(command);
        endInstantDropWithPiece();
        repeat();
        if (command != Command.HARD_DROP && game.tally().pieces() > pieces) {
            lockedByItselfAt = game.millis();
        }
    }

    /** The key was down before play began or went on. It takes no step of its own, and repeats after the usual delay. */
    public void hold(Command command) {
        if ((command == Command.LEFT || command == Command.RIGHT) && !directions.contains(command)) {
            directions.add(command);
            millisToShift = handling().das();
        } else if (command == Command.SOFT_DROP && !dropping && handling().dropMicros() > 0) {
            dropping = true;
            microsToDrop = 1000 * handling().dropDelay();
        }
    }

    /** The direction that is held has been down for so long already, which counts toward its delay. */
    public void charge(int millis) {
        millisToShift = Math.max(0, millisToShift - millis);
        repeat();
    }

    /** A direction that is still held takes over again, after a fresh delay so that a rolled release is harmless. */
    public void release(Command command) {
        dropping &= command != Command.SOFT_DROP;
        if (directions.indexOf(command) == 1) {
            millisToShift = handling().das();
        }
        directions.remove(command);
    }

    /** A repeat that is blocked stays due, so the piece slips into a gap in the millisecond that it opens. */
    private void repeat() {
        if (!directions.isEmpty()) {
            boolean left = directions.get(directions.size() - 1) == Command.LEFT;
            while (millisToShift <= 0 && run.apply(left ? Input.Repeat.LEFT : Input.Repeat.RIGHT)) {
                millisToShift = handling().arr();
            }
        }
        while (dropping && microsToDrop <= 0 && run.apply(Input.Repeat.SOFT_DROP)) {
            microsToDrop += handling().dropMicros();
        }
        millisToShift = Math.max(0, millisToShift);
        microsToDrop = Math.max(0, microsToDrop);
    }

    /** Nobody lets go within a millisecond, so an instant drop that went on would slam the next piece unseen. */
    private void endInstantDropWithPiece() {
        if (dropping && droppedPiece != game.piecesEntered() && handling().dropMicros() == 0) {
            dropping = false;
        }
    }

    private Handling handling() {
        return game.rules().handling(settings, game.level());
    }
}
