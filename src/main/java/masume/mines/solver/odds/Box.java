package masume.mines.solver.odds;

/** Cells that touch exactly the same clues. Only how many of them are mines matters, not which. */
public final class Box {
    /** Indices into the list of clues. */
    final int[] clues;

    int size;
    double chance;

    /** Its mines in the one layout that has been picked. */
    int picked;

    Box(int[] clues) {
        this.clues = clues;
    }

    /** Turns the summed weights of mined and of safe cells into a chance that is 0 or 1 only when it is certain. */
    void setChance(double mined, double safe) {
        chance = mined == 0 ? 0 : safe == 0 ? 1 : Math.max(1e-12, Math.min(1 - 1e-12, mined / (mined + safe)));
    }

    public int size() {
        return size;
    }

    /** Of a mine, in each of its cells. */
    public double chance() {
        return chance;
    }

    /** Deals out the picked layout: true as often as the box has mines in it. */
    public boolean takeMine() {
        return picked-- > 0;
    }
}
