package masume.blocks.play;

/** Turns an analogue stick into left, right and down. It never hard-drops: it passes through up too easily. */
public final class Stick {
    /** A worn stick rests up to a third of the way out, and trembles. So a tilt ends well inside of where it begins. */
    private static final double BEGINS = 0.6;

    private static final double ENDS = 0.45;
    private static final int RESTING_MILLIS = 250;

    private boolean trusted;
    private double awayAt = Double.NaN;
    private boolean left;
    private boolean right;
    private boolean down;

    /** The axes of an unknown device may be pedals or a throttle, and count only once they have rested in the middle. */
    public Stick(boolean known) {
        trusted = known;
    }

    /** Both run from -1 to 1, rightward and downward. */
    public void move(double x, double y, double now) {
        boolean centred = Math.abs(x) < ENDS && Math.abs(y) < ENDS;
        awayAt = centred && !Double.isNaN(awayAt) ? awayAt : now;
        trusted |= now - awayAt >= RESTING_MILLIS;
        boolean sound = trusted && Math.abs(x) + Math.abs(y) < 2.1;
        left = sound && isTilted(-x, y, left);
        right = sound && isTilted(x, y, right);
        down = sound && isTilted(y, x, down);
    }

    /** A thumb that pushes one way strays across it, so only a real diagonal counts for both. */
    private static boolean isTilted(double along, double across, boolean was) {
        return was ? along > ENDS : along > BEGINS && along > 0.75 * Math.abs(across);
    }

    public boolean isLeft() {
        return left;
    }

    public boolean isRight() {
        return right;
    }

    public boolean isDown() {
        return down;
    }
}
