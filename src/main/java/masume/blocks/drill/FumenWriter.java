package masume.blocks.drill;

import java.util.List;
import masume.blocks.Field;
import masume.core.Refusal;
import masume.core.TextInput;

/** Writes pages as the digits of a fumen. */
final class FumenWriter {
    private static final int LONGEST_COMMENT = 4095;
    private static final int MOST_REPEATS = 63;

    private final StringBuilder digits = new StringBuilder();

    /** Where the count of further unchanged fields stands, or -1 if the last field was changed. */
    private int repeatsAt = -1;

    private FumenWriter() {}

    static String digitsOf(List<DiagramPage> pages) {
        var writer = new FumenWriter();
        var before = new DiagramPage(new Field(), null, false, "");
        for (DiagramPage page : pages) {
            boolean first = writer.digits.length() == 0;
            boolean comments = !page.comment().equals(before.commentAfter());
            int flags = (first ? FumenCodes.USUAL_COLOURS : 0)
                    | (comments ? FumenCodes.HAS_COMMENT : 0)
                    | (page.locks() ? 0 : FumenCodes.STAYS_LOOSE)
                    | (page.sequel().rises() ? FumenCodes.RISES : 0)
                    | (page.sequel().mirrors() ? FumenCodes.MIRRORS : 0);
            writer.writeField(before.next(), page);
            writer.put((page.piece() == null ? 0 : FumenCodes.action(page.piece())) + flags * FumenCodes.FLAGS, 3);
            if (comments) {
                writer.writeComment(page.comment());
            }
            before = page;
        }
        return writer.digits.toString();
    }

    private void writeField(DiagramPage before, DiagramPage page) {
        int length;
        for (int cell = 0; cell < FumenCodes.CELLS; cell += length) {
            int difference = difference(before, page, cell);
            length = 1;
            while (cell + length < FumenCodes.CELLS && difference(before, page, cell + length) == difference) {
                length++;
            }
            int run = (difference + 8) * FumenCodes.CELLS + length - 1;
            if (run == FumenCodes.UNCHANGED) {
                writeUnchanged();
            } else {
                put(run, 2);
                repeatsAt = -1;
            }
        }
    }

    private static int difference(DiagramPage before, DiagramPage page, int cell) {
        return FumenCodes.code(page, cell) - FumenCodes.code(before, cell);
    }

    private void writeUnchanged() {
        int repeats = repeatsAt < 0 ? MOST_REPEATS : FumenCodes.DIGITS.indexOf(digits.charAt(repeatsAt));
        if (repeats < MOST_REPEATS) {
            digits.setCharAt(repeatsAt, FumenCodes.DIGITS.charAt(repeats + 1));
        } else {
            put(FumenCodes.UNCHANGED, 2);
            repeatsAt = digits.length();
            put(0, 1);
        }
    }

    private void writeComment(String comment) {
        String escaped = escape(comment);
        int length = escaped.length();
        if (length > LONGEST_COMMENT) {
            throw new Refusal("drill.bad.long-comment", TextInput.quote(comment));
        }
        put(length, 2);
        for (int start = 0; start < length; start += 4) {
            int four = 0;
            for (int i = Math.min(length, start + 4) - 1; i >= start; i--) {
                four = four * FumenCodes.CHARACTERS + escaped.charAt(i) - ' ';
            }
            put(four, 5);
        }
    }

    /** As JavaScript's function of that name. */
    private static String escape(String text) {
        var escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char unit = text.charAt(i);
            if ((FumenCodes.DIGITS + "@*_-.").indexOf(unit) >= 0) {
                escaped.append(unit);
                continue;
            }
            escaped.append(unit < 256 ? "%" : "%u");
            for (int shift = unit < 256 ? 4 : 12; shift >= 0; shift -= 4) {
                escaped.append("0123456789ABCDEF".charAt((unit >> shift) & 15));
            }
        }
        return escaped.toString();
    }

    private void put(int value, int count) {
        for (int i = 0; i < count; i++) {
            digits.append(FumenCodes.DIGITS.charAt((value >> (6 * i)) & 63));
        }
    }
}
