package masume.blocks;

import java.util.ArrayList;
import java.util.List;
import masume.core.Rng;

/** The sequence of shapes that a seed deals. It remembers them, so that an undo can go back. */
final class Supply {
    private final List<Shape> dealt = new ArrayList<>();
    private final Rules rules;
    private final Rng rng;

    Supply(Rules rules, Rng rng) {
        this.rules = rules;
        this.rng = rng;
    }

    Shape get(int index) {
        while (dealt.size() <= index) {
            for (Shape shape : rules.deal(rng)) {
                dealt.add(shape);
            }
        }
        return dealt.get(index);
    }
}
