package masume.blocks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.core.Rng;
import org.jspecify.annotations.Nullable;

/** One game. Time passes a millisecond at a time, so the frame rate cannot change what happens. */
public final class Game {
    private static final int MOST_UNDOS = 200;
    private static final int DANGER_HEIGHT = 16;

    public enum Phase {
        FALLING,
        CLEARING,
        FINISHED,
        TOPPED_OUT
    }

    /** How things stood when a piece was about to be dealt. */
    private record Turn(
            Field field, Tally tally, int dealt, @Nullable Shape held) {}

    private final Setup setup;
    private final Rules rules;
    private final Supply supply;
    private final Garbage garbage;
    private final Consumer<GameEvent> events;
    private final List<Turn> turns = new ArrayList<>();
    private Field field;
    private Tally tally = Tally.NOTHING;
    private Phase phase = Phase.FALLING;
    private Falling falling;
    private @Nullable Shape held;
    private boolean holdUsed;
    private int dealt;
    private int entered;
    private int millis;
    private int clearStartedAt;
    private GameEvent.@Nullable Locked unscored;

    public Game(Setup setup, Consumer<GameEvent> events) {
        this(setup, new Start(new Field(), new ArrayList<>(), null), events);
    }

    public Game(Setup setup, Start start, Consumer<GameEvent> events) {
        field = start.field().copy();
        held = start.held();
        this.setup = setup;
        this.events = events;
        rules = setup.mode().rules();
        supply = new Supply(rules, new Rng(setup.seed()), start.queue());
        garbage = new Garbage(setup.mode().goal().garbageRows(), new Rng(Rng.mix(setup.seed()) + 1));
        falling = new Falling(Piece.entering(supply.get(0), Field.VISIBLE_ROWS));
        nextPiece();
    }

    /** The same game at the same moment, which goes on apart from it. */
    public Game(Game other, Consumer<GameEvent> events) {
        this.events = events;
        setup = other.setup;
        rules = other.rules;
        supply = other.supply;
        garbage = other.garbage.copy();
        turns.addAll(other.turns);
        field = other.field.copy();
        tally = other.tally;
        phase = other.phase;
        falling = other.falling.copy();
        held = other.held;
        holdUsed = other.holdUsed;
        dealt = other.dealt;
        entered = other.entered;
        millis = other.millis;
        clearStartedAt = other.clearStartedAt;
        unscored = other.unscored;
    }

    public Setup setup() {
        return setup;
    }

    public Rules rules() {
        return rules;
    }

    public Field field() {
        return field;
    }

    public Tally tally() {
        return tally;
    }

    public Phase phase() {
        return phase;
    }

    public boolean isOver() {
        return phase == Phase.FINISHED || phase == Phase.TOPPED_OUT;
    }

    /** Meaningful while the phase is {@link Phase#FALLING}. */
    public Piece piece() {
        return falling.piece();
    }

    /** Changes whenever another piece comes into play: after a lock, a hold or an undo. */
    public int piecesEntered() {
        return entered;
    }

    public Shape upcoming(int index) {
        return supply.get(dealt + index);
    }

    /** As many as the rules show, or as are left. */
    public List<Shape> previews() {
        return coming(rules.previews());
    }

    /** So many of the pieces after the one in play, or as are left. */
    public List<Shape> coming(int most) {
        var coming = new ArrayList<Shape>();
        for (int i = 0; i < most && supply.has(dealt + i); i++) {
            coming.add(upcoming(i));
        }
        return coming;
    }

    public @Nullable Shape held() {
        return held;
    }

    public boolean canHold() {
        return !holdUsed;
    }

    public int millis() {
        return millis;
    }

    public int millisIntoClear() {
        return millis - clearStartedAt;
    }

    public int level() {
        return setup.firstLevel() + setup.mode().levelsGained(tally.lines(), millis);
    }

    /** The lines or garbage rows between here and the goal. Meaningful in the modes that have one. */
    public int rowsToGo() {
        return Math.max(0, setup.mode().goal().lines() - tally.lines()) + garbage.left(field);
    }

    /** The stack is near the top, and the rules warn of that. */
    public boolean isInDanger() {
        return rules.warnsOfDanger() && field.height() >= DANGER_HEIGHT;
    }

    public boolean allows(Command command) {
        return setup.mode().allows(command);
    }

    public void tick() {
        if (isOver()) {
            return;
        }
        millis++;
        if (!setup.mode().hasGravity()) {
            return;
        }
        if (phase == Phase.FALLING) {
            falling.tick(field, rules.microsPerRow(level()));
            lockIfDue();
        } else if (millisIntoClear() >= rules.clearMillis()) {
            settle();
        }
        if (!isOver() && millis >= setup.mode().goal().millis()) {
            end(Phase.FINISHED);
        }
    }

    /** The same as so many ticks, but quick where nothing happens. */
    public void tickUntil(int moment) {
        while (millis < moment && !isOver()) {
            if (phase == Phase.FALLING && setup.mode().hasGravity()) {
                int until = Math.min(moment, setup.mode().nextChangeAfter(millis));
                millis += falling.skip(field, rules.microsPerRow(level()), until - millis - 1);
            }
            tick();
        }
    }

    /** Tells whether the input changed anything. */
    public boolean apply(Input input) {
        Command command = input.command();
        if (phase != Phase.FALLING || !allows(command)) {
            return false;
        }
        boolean changed = switch (command) {
            case LEFT -> shift(-1);
            case RIGHT -> shift(1);
            case SOFT_DROP -> softDrop();
            case HARD_DROP -> hardDrop();
            case TURN_RIGHT -> turn(1);
            case HALF_TURN -> turn(2);
            case TURN_LEFT -> turn(3);
            case HOLD -> hold();
            case UNDO -> undo();
        };
        return lockIfDue() || changed;
    }

    /** A rival's row. It is for whoever hears that a lock has been scored, since no piece is in play then. */
    public void raiseGarbage(int hole) {
        field.raiseGarbage(hole);
    }

    /** Sets a position up for a test. */
    void replacePiece(Piece piece) {
        falling = new Falling(piece);
    }

    private boolean shift(int columns) {
        Piece target = piece().moved(columns, 0);
        if (!field.fits(target)) {
            return false;
        }
        falling.steer(field, target, Falling.NOT_TURNED);
        events.accept(GameEvent.Simple.MOVED);
        return true;
    }

    private boolean turn(int quarters) {
        Rules.Turned turned = rules.turn(piece(), quarters, field);
        if (turned == null) {
            return false;
        }
        falling.steer(field, turned.piece(), turned.kick());
        events.accept(GameEvent.Simple.TURNED);
        return true;
    }

    private boolean softDrop() {
        boolean moved = falling.softDrop(field);
        tally = tally.plus(moved ? rules.pointsPerDroppedRow(false) : 0);
        return moved;
    }

    private boolean hardDrop() {
        int from = piece().y();
        while (falling.stepDown(field)) {
            tally = tally.plus(rules.pointsPerDroppedRow(true));
        }
        events.accept(new GameEvent.Dropped(piece(), from - piece().y()));
        lock();
        return true;
    }

    private boolean hold() {
        if (holdUsed || (held == null && !supply.has(dealt))) {
            return false;
        }
        Shape next = held == null ? supply.get(dealt++) : held;
        held = piece().shape();
        holdUsed = true;
        events.accept(GameEvent.Simple.HELD);
        enter(next);
        return true;
    }

    private boolean undo() {
        if (turns.size() < 2) {
            return false;
        }
        turns.remove(turns.size() - 1);
        Turn before = turns.remove(turns.size() - 1);
        field = before.field().copy();
        tally = before.tally();
        dealt = before.dealt();
        held = before.held();
        events.accept(GameEvent.Simple.UNDONE);
        nextPiece();
        return true;
    }

    private boolean lockIfDue() {
        boolean due = phase == Phase.FALLING
                && rules.locks(falling)
                && setup.mode().hasGravity()
                && falling.isOnGround(field);
        if (due) {
            lock();
        }
        return due;
    }

    private void lock() {
        Spin spin = rules.spin(falling, field);
        field.place(piece());
        if (rules.topsOut(piece())) {
            topOut();
            if (!isOver()) {
                nextPiece();
            }
            return;
        }
        int rows = field.fullRows();
        var lock = new GameEvent.Locked(piece(), rows, spin, rows == field.height());
        unscored = lock;
        events.accept(lock);
        if (rows > 0 && rules.clearMillis() > 0) {
            phase = Phase.CLEARING;
            clearStartedAt = millis;
        } else {
            settle();
        }
    }

    private void settle() {
        GameEvent.Locked lock = requireNonNull(unscored);
        tally = rules.score(tally, lock, level());
        events.accept(new GameEvent.Scored(lock, tally));
        field.removeFullRows();
        if (setup.mode().goal().hasRows() && rowsToGo() == 0) {
            end(Phase.FINISHED);
        } else {
            nextPiece();
        }
    }

    private void nextPiece() {
        garbage.topUp(field);
        if (setup.mode().isForgiving()) {
            turns.add(new Turn(field.copy(), tally, dealt, held));
            if (turns.size() > MOST_UNDOS + 1) {
                turns.remove(0);
            }
        }
        holdUsed = false;
        phase = Phase.FALLING;
        if (supply.has(dealt)) {
            enter(supply.get(dealt++));
        } else if (held != null) {
            enter(held);
            held = null;
        } else {
            end(Phase.FINISHED);
        }
    }

    private void enter(Shape shape) {
        Piece piece = rules.enter(shape, field);
        if (piece != null) {
            entered++;
            falling = new Falling(piece);
            return;
        }
        topOut();
        if (!isOver()) {
            enter(shape);
        }
    }

    private void topOut() {
        if (setup.mode().isForgiving()) {
            field = new Field();
            events.accept(GameEvent.Simple.WIPED);
        } else {
            end(Phase.TOPPED_OUT);
        }
    }

    private void end(Phase ending) {
        phase = ending;
        events.accept(GameEvent.Simple.ENDED);
    }
}
