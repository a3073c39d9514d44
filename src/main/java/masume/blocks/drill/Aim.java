package masume.blocks.drill;

import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * What solves a drill.
 *
 * @param lines how many are to be cleared: in all, or by the spin. For a clean stack, how many pieces are to be placed
 */
public record Aim(Kind kind, int lines) {
    public static final int MOST_LINES = 100;
    public static final Aim NONE = new Aim(Kind.NONE, 0);

    /** Each is written as its keyword. */
    public enum Kind {
        NONE(0, ""),
        LINES(4, "quad"),
        MINI(1, "tspinmini minitspin tsm"),
        TSS(1, "tspinsingle"),
        TSD(2, "tspindouble"),
        TST(3, "tspintriple"),
        PC(0, "perfectclear allclear"),
        /** The field as the solution leaves it. */
        SHAPE(0, "thisshape"),
        /** So many pieces, after which the field has no more holes than at first. */
        CLEAN(5, "noholes");

        private final int usualLines;
        private final String otherNames;

        Kind(int usualLines, String otherNames) {
            this.usualLines = usualLines;
            this.otherNames = otherNames;
        }

        public Aim usual() {
            return new Aim(this, usualLines);
        }
    }

    /** Null if the words name no goal. */
    static @Nullable Aim named(String words) {
        String name = TextInput.withoutSpaces(TextInput.fold(words)).replace("-", "");
        for (Kind kind : Kind.values()) {
            if ((" " + TextInput.keyword(kind) + " " + kind.otherNames + " ").contains(" " + name + " ")) {
                return kind.usual();
            }
        }
        Kind counted = name.endsWith("clean") ? Kind.CLEAN : Kind.LINES;
        int lines = TextInput.integer(
                counted == Kind.CLEAN
                        ? name.replace("clean", "")
                        : name.replace("lines", "").replace("line", ""));
        return lines >= 1 && lines <= MOST_LINES ? new Aim(counted, lines) : null;
    }

    public String name() {
        String word = kind == Kind.LINES && lines == 1 ? "line" : TextInput.keyword(kind);
        return kind == Kind.LINES || kind == Kind.CLEAN ? lines + " " + word : word;
    }

    /** The best that is worth steering such a piece for. */
    public Spin spinOf(Shape shape) {
        return shape == Shape.T ? spin() : Spin.NONE;
    }

    /** With which the last piece must lock. */
    public Spin spin() {
        return switch (kind) {
            case MINI -> Spin.MINI;
            case TSS, TSD, TST -> Spin.FULL;
            default -> Spin.NONE;
        };
    }
}
