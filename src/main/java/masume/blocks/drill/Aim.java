package masume.blocks.drill;

import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Spin;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * What solves a drill.
 *
 * @param lines how many are to be cleared: in all, or by the spin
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
        SHAPE(0, "thisshape");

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
        int lines = TextInput.integer(name.replace("lines", "").replace("line", ""));
        return lines >= 1 && lines <= MOST_LINES ? new Aim(Kind.LINES, lines) : null;
    }

    public String name() {
        return kind == Kind.LINES ? lines + (lines == 1 ? " line" : " lines") : TextInput.keyword(kind);
    }

    /** Given the lock that has just happened, and what the shape is if that is known. */
    boolean isMet(GameEvent.Locked lock, Game game, @Nullable Field shape) {
        return switch (kind) {
            case NONE -> false;
            case LINES -> game.tally().lines() >= lines;
            case MINI -> lock.spin() == Spin.MINI && lock.rows() >= lines;
            case TSS, TSD, TST -> lock.spin() == Spin.FULL && lock.rows() == lines;
            case PC -> lock.perfectClear();
            case SHAPE -> shape != null && game.field().hasShapeOf(shape);
        };
    }
}
