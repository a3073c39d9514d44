package masume.mines.files;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** The lines of a long text, taken out of it a part at a time. */
final class TextLines {
    private static final int PART_CHARACTERS = 16_384;

    private final CharSequence text;
    private List<String> lines = new ArrayList<>();
    private int next;
    private int taken;
    private int number;

    TextLines(CharSequence text) {
        this.text = text;
    }

    /** Trimmed, or null after the last. One that is longer than a part comes in pieces. */
    @Nullable
    String next() {
        if (next == lines.size() && taken < text.length()) {
            String part = text.subSequence(taken, Math.min(text.length(), taken + PART_CHARACTERS))
                    .toString();
            int end = Math.max(part.lastIndexOf('\n'), part.lastIndexOf('\r', part.length() - 2)) + 1;
            boolean cut = end > 0 && taken + part.length() < text.length();
            lines = TextInput.lines(cut ? part.substring(0, end) : part);
            if (cut) {
                lines.remove(lines.size() - 1);
            }
            taken += cut ? end : part.length();
            next = 0;
        }
        number += next < lines.size() ? 1 : 0;
        return next < lines.size() ? TextInput.trim(lines.get(next++)) : null;
    }

    /** Of the last that was taken, from 1. */
    int number() {
        return number;
    }

    /** Nothing but empty lines is left. */
    boolean isAtEnd() {
        return taken == text.length()
                && TextInput.trim(String.join("", lines.subList(next, lines.size())))
                        .isEmpty();
    }
}
