package masume.blocks.play;

/** Decides when up on a d-pad means a hard drop. A thumb that rolls through a diagonal also closes that switch. */
public final class DPad {
    /** Long enough for the second switch of a diagonal to close. */
    private static final int SETTLE_MILLIS = 30;

    private boolean spent;
    private boolean rising;
    private int risingSince;

    /** True once for each press of up alone, straight from the centre. */
    public boolean hardDrops(boolean up, boolean otherDirection, int now) {
        if (otherDirection) {
            spent = true;
            rising = false;
            return false;
        }
        if (up && !spent && !rising) {
            rising = true;
            risingSince = now;
        }
        boolean drops = rising && (!up || now - risingSince >= SETTLE_MILLIS);
        rising &= !drops;
        spent = up && (spent || drops);
        return drops;
    }
}
