package masume.blocks.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import masume.blocks.Shape;
import masume.blocks.drill.QueuePattern.Draw;
import masume.core.SourceLine;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** Reads the lines {@code queue:} and {@code hold:}. The notation is that of solution-finder. */
public final class QueueText {
    private static final int ALL = (1 << Shape.values().length) - 1;

    private QueueText() {}

    public static QueuePattern read(SourceLine line) {
        String typed = TextInput.withoutSpaces(TextInput.fold(line.value()).replace('、', ','));
        var draws = new ArrayList<Draw>();

        for (int at = 0; at < typed.length(); ) {
            at = typed.charAt(at) == ',' ? at + 1 : readSet(typed, at, draws, line);
        }

        int count = 1;
        for (Draw draw : draws) {
            count *= draw.choices();
            if (count > QueuePattern.MOST_QUEUES) {
                throw line.refusal("drill.bad.many-queues", QueuePattern.MOST_QUEUES);
            }
        }
        if (draws.size() > Drill.LONGEST_QUEUE) {
            throw line.refusal("drill.bad.many", Drill.LONGEST_QUEUE);
        }
        return new QueuePattern(inCapitals(typed), draws);
    }

    /** A piece or a set, with how many are drawn from it. Returns where that ends. */
    private static int readSet(String typed, int start, List<Draw> draws, SourceLine line) {
        int end = typed.charAt(start) == '[' ? typed.indexOf(']', start) + 1 : start + 1;
        if (end == 0) {
            throw line.refusal("drill.bad.set", quoted(typed.substring(start)));
        }
        int pool = poolOf(typed, start, end, line);
        int count = 1;
        if (typed.startsWith("!", end)) {
            count = Integer.bitCount(pool);
            end++;
        } else if (typed.startsWith("p", end)) {
            int digits = ++end;
            while (end < typed.length() && Character.isDigit(typed.charAt(end))) {
                end++;
            }
            count = TextInput.integer(typed.substring(digits, end));
        }
        if (count < 1 || count > Integer.bitCount(pool)) {
            throw line.refusal("drill.bad.draw", quoted(typed.substring(start, end)), Integer.bitCount(pool));
        }
        for (int taken = 0; taken < count; taken++) {
            draws.add(new Draw(pool, taken));
        }
        return end;
    }

    private static int poolOf(String typed, int start, int end, SourceLine line) {
        if (typed.charAt(start) != '[') {
            return typed.charAt(start) == '*'
                    ? ALL
                    : 1 << shapeAt(typed, start, line).ordinal();
        }
        boolean others = typed.charAt(start + 1) == '^';
        int named = 0;
        boolean repeats = false;
        for (int at = start + (others ? 2 : 1); at < end - 1; at++) {
            int bit =
                    typed.charAt(at) == ',' ? 0 : 1 << shapeAt(typed, at, line).ordinal();
            repeats |= (named & bit) != 0;
            named |= bit;
        }
        int pool = others ? ALL & ~named : named;
        if (repeats || pool == 0) {
            throw line.refusal("drill.bad.set", quoted(typed.substring(start, end)));
        }
        return pool;
    }

    private static Shape shapeAt(String typed, int at, SourceLine line) {
        Shape shape = TextInput.constant("" + typed.charAt(at), Shape.values());
        if (shape == null) {
            throw line.refusal("drill.bad.piece", TextInput.characterAt(typed, at));
        }
        return shape;
    }

    public static @Nullable Shape heldIn(SourceLine line) {
        String letters = TextInput.withoutSpaces(
                TextInput.fold(line.value()).replace(',', ' ').replace('、', ' '));
        Shape held = letters.isEmpty() ? null : shapeAt(letters, 0, line);
        if (letters.length() > 1) {
            throw line.refusal("drill.bad.many", 1);
        }
        return held;
    }

    private static String inCapitals(String folded) {
        return folded.toUpperCase(Locale.ROOT).replace('P', 'p');
    }

    private static String quoted(String folded) {
        return TextInput.quote(inCapitals(folded));
    }
}
