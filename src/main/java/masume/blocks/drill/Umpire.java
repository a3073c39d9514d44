package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Spin;
import masume.blocks.reach.Stack;

/** Says where a drill stands after a placement. An attempt and the solver both go by it. */
public final class Umpire {
    private final Aim aim;
    private final List<Stack> shapes = new ArrayList<>();
    private final boolean shapeOnlyGrows;
    private final int holesAtFirst;

    public Umpire(Drill drill) {
        aim = drill.aim();
        for (Field shape : MirrorImage.shapesOf(drill)) {
            shapes.add(Stack.of(shape));
        }
        shapeOnlyGrows = !shapes.isEmpty()
                && shapes.get(0).cells()
                        == Stack.of(drill.start().field()).cells()
                                + 4 * drill.solution().size();
        holesAtFirst = Stack.of(drill.start().field().withoutFullRows()).holes();
    }

    public Aim aim() {
        return aim;
    }

    public List<Stack> shapes() {
        return shapes;
    }

    /** If rows are cleared on the way, a piece outside the shape may still be right. */
    public boolean shapeOnlyGrows() {
        return shapeOnlyGrows;
    }

    /** Given the stack that the placement has left, its own rows and spin, and the lines and pieces of the whole attempt. */
    public boolean isMet(Stack stack, int rows, Spin spin, int lines, int pieces) {
        return switch (aim.kind()) {
            case NONE -> false;
            case LINES -> lines >= aim.lines();
            case MINI -> spin == Spin.MINI && rows >= aim.lines();
            case TSS, TSD, TST -> spin == Spin.FULL && rows == aim.lines();
            case PC -> stack.isEmpty();
            case SHAPE -> shapes.contains(stack);
            case CLEAN -> pieces == aim.lines() && stack.holes() <= holesAtFirst;
        };
    }

    /** Asked while the goal is not met: whether the attempt ends here. */
    public boolean isAstray(Stack stack, int pieces) {
        if (aim.kind() == Aim.Kind.CLEAN) {
            return pieces >= aim.lines();
        }
        boolean outside = shapeOnlyGrows;
        for (Stack shape : shapes) {
            outside &= !stack.isWithin(shape);
        }
        return outside;
    }
}
