package masume.blocks;

import java.util.Arrays;
import java.util.List;
import masume.core.Rng;

/** The sequence of shapes that a seed deals, or that is given. It remembers them, so that an undo can go back. */
final class Supply {
    private final Shape[] shapes = Shape.values();
    private final Rules rules;
    private final Rng rng;

    /** Ordinals: a list of a million objects would stall the JavaScript build each time that it grew. */
    private byte[] dealt = new byte[64];

    private int count;

    private final boolean endless;

    Supply(Rules rules, Rng rng, List<Shape> given) {
        this.rules = rules;
        this.rng = rng;
        endless = given.isEmpty();
        add(given);
    }

    boolean has(int index) {
        return endless || index < count;
    }

    private void add(List<Shape> more) {
        for (Shape shape : more) {
            dealt = count < dealt.length ? dealt : Arrays.copyOf(dealt, 2 * count);
            dealt[count++] = (byte) shape.ordinal();
        }
    }

    Shape get(int index) {
        while (count <= index) {
            add(rules.deal(rng));
        }
        return shapes[dealt[index]];
    }
}
