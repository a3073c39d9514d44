package masume.blocks;

import java.util.Arrays;
import masume.core.Rng;

/** The sequence of shapes that a seed deals. It remembers them, so that an undo can go back. */
final class Supply {
    private final Shape[] shapes = Shape.values();
    private final Rules rules;
    private final Rng rng;

    /** Ordinals: a list of a million objects would stall the JavaScript build each time that it grew. */
    private byte[] dealt = new byte[64];

    private int count;

    Supply(Rules rules, Rng rng) {
        this.rules = rules;
        this.rng = rng;
    }

    Shape get(int index) {
        while (count <= index) {
            for (Shape shape : rules.deal(rng)) {
                dealt = count < dealt.length ? dealt : Arrays.copyOf(dealt, 2 * count);
                dealt[count++] = (byte) shape.ordinal();
            }
        }
        return shapes[dealt[index]];
    }
}
