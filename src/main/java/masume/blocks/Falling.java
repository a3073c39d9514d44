package masume.blocks;

/** The piece in play, with the history that the rules need to decide when it locks and whether it spun. */
public final class Falling {
    static final int NOT_TURNED = -1;

    private Piece piece;
    private int lowestRow;
    private int fallMicros;
    private int restMillis;
    private int restarts;
    private int lastKick = NOT_TURNED;
    private boolean touchedDown;
    private boolean stopped;

    Falling(Piece piece) {
        this.piece = piece;
        this.lowestRow = piece.boxY();
    }

    Falling copy() {
        var copy = new Falling(piece);
        copy.lowestRow = lowestRow;
        copy.fallMicros = fallMicros;
        copy.restMillis = restMillis;
        copy.restarts = restarts;
        copy.lastKick = lastKick;
        copy.touchedDown = touchedDown;
        copy.stopped = stopped;
        return copy;
    }

    Piece piece() {
        return piece;
    }

    /** Time on the ground since the last restart. */
    int restMillis() {
        return restMillis;
    }

    /** Shifts and turns since the piece touched down at its lowest row. */
    int restarts() {
        return restarts;
    }

    /** Which kick the last turn used, or {@link #NOT_TURNED} if the piece has moved since. */
    int lastKick() {
        return lastKick;
    }

    /** Whether the last step down found no room. */
    boolean wasStopped() {
        return stopped;
    }

    boolean isOnGround(Field field) {
        return field.isResting(piece);
    }

    /** Lets a millisecond pass. What is left over of an interval is carried into the next. */
    void tick(Field field, int microsPerRow) {
        restMillis += isOnGround(field) ? 1 : 0;
        for (fallMicros += 1000; fallMicros >= microsPerRow; fallMicros -= microsPerRow) {
            stepDown(field);
        }
    }

    /** Lets up to so many milliseconds pass in which the piece only hangs in the air, and tells how many. */
    int skip(Field field, int microsPerRow, int most) {
        int quiet = isOnGround(field) ? 0 : Math.max(0, Math.min(most, (microsPerRow - fallMicros - 1) / 1000));
        fallMicros += 1000 * quiet;
        return quiet;
    }

    boolean softDrop(Field field) {
        boolean moved = stepDown(field);
        fallMicros = moved ? 0 : fallMicros;
        return moved;
    }

    boolean stepDown(Field field) {
        stopped = isOnGround(field);
        if (!stopped) {
            moveTo(piece.moved(0, -1), NOT_TURNED);
        }
        return !stopped;
    }

    /** A shift or a turn, which restarts the time on the ground. */
    void steer(Field field, Piece target, int kick) {
        touchedDown |= isOnGround(field);
        restarts += touchedDown ? 1 : 0;
        restMillis = 0;
        moveTo(target, kick);
    }

    private void moveTo(Piece target, int kick) {
        piece = target;
        lastKick = kick;
        if (piece.boxY() < lowestRow) {
            lowestRow = piece.boxY();
            restarts = 0;
            restMillis = 0;
            touchedDown = false;
        }
    }
}
