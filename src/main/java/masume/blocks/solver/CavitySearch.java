package masume.blocks.solver;

import java.util.List;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.reach.Reach;
import org.jspecify.annotations.Nullable;

/** Looks for a way to fill a cavity: first for a tiling, and then for an order in which the queue can play it. */
final class CavitySearch implements SolutionSearch {
    private final List<Shape> dealt;
    private final Tilings tilings;
    private final Assembly assembly;
    private @Nullable List<Piece> found;

    CavitySearch(Cavity cavity, List<Shape> dealt, Reach reach) {
        this.dealt = dealt;
        int[] counts = new int[Shape.values().length];
        for (Shape shape : dealt.subList(0, Math.min(dealt.size(), cavity.pieces() + 1))) {
            counts[shape.ordinal()]++;
        }
        tilings = new Tilings(cavity, counts);
        assembly = new Assembly(cavity, tilings, reach);
    }

    @Override
    public boolean step() {
        if (tilings.advance()) {
            assembly.reset();
            found = assembly.canBePlayedWith(dealt) ? assembly.placements() : null;
        }
        return found == null && !tilings.isDone();
    }

    @Override
    public @Nullable List<Piece> found() {
        return found;
    }
}
