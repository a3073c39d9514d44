package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Shape;

/**
 * Queues as players write them, such as {@code T,[SZLJ]p2,*}. They are numbered so that those which begin alike lie together.
 *
 * @param text in capitals and without spaces
 */
public record QueuePattern(String text, List<Draw> draws) {
    public static final int MOST_QUEUES = 1_000_000;

    /**
     * One place of a queue.
     *
     * @param pool a bit for each shape of the set
     * @param taken how many places before this one have drawn from the same set
     */
    public record Draw(int pool, int taken) {
        int choices() {
            return Integer.bitCount(pool) - taken;
        }
    }

    /** Of this one queue. */
    public static QueuePattern of(List<Shape> queue) {
        var draws = new ArrayList<Draw>();
        for (Shape shape : queue) {
            draws.add(new Draw(1 << shape.ordinal(), 0));
        }
        return new QueuePattern(DrillWriter.letters(queue), draws);
    }

    public int count() {
        return sharing(0);
    }

    /** How many queues have the same first so many pieces as any one. */
    public int sharing(int length) {
        int count = 1;
        for (int i = length; i < draws.size(); i++) {
            count *= draws.get(i).choices();
        }
        return count;
    }

    public List<Shape> queue(int number) {
        Shape[] shapes = Shape.values();
        var queue = new ArrayList<Shape>();
        int block = count();
        int left = 0;
        for (Draw draw : draws) {
            block /= draw.choices();
            left = draw.taken() == 0 ? draw.pool() : left;
            int rest = left;
            for (int passed = number / block % draw.choices(); passed > 0; passed--) {
                rest &= rest - 1;
            }
            left &= ~Integer.lowestOneBit(rest);
            queue.add(shapes[Integer.numberOfTrailingZeros(rest)]);
        }
        return queue;
    }

    /** How often the shape can come among the first so many pieces. */
    public int mostOf(Shape shape, int length) {
        int most = 0;
        for (Draw draw : draws.subList(0, Math.min(length, draws.size()))) {
            most += draw.taken() == 0 ? draw.pool() >> shape.ordinal() & 1 : 0;
        }
        return most;
    }
}
