package masume.film.script;

import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.film.Frame;

/** Reads the words of one line of a script in turn, and refuses those that make no sense there. */
final class Words {
    /** More than an address bar shows. */
    static final int MOST_CELLS = 60;

    static final int LONGEST_MILLIS = 600_000;
    private static final int FARTHEST = 1000;

    private final SourceLine line;
    private final List<String> words;

    Words(SourceLine line, String text) {
        this.line = line;
        words = TextInput.words(text);
    }

    /** The text as it goes into the bar. Keyboards put U+FE0F after many an emoji that has no need of it. */
    static String forBar(String typed, SourceLine line) {
        String text = typed.replace("" + (char) 0xfe0f, "");
        Flaw worst = null;
        String culprit = "";
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            Flaw flaw = Flaw.of(text.codePointAt(i));
            // A joined emoji often begins with one that needs a selector, which is then not the point.
            if (flaw != null && (worst == null || flaw == Flaw.JOINED)) {
                worst = flaw;
                culprit = TextInput.characterAt(text, i);
            }
        }
        if (worst != null) {
            throw line.refusal("script.flaw." + TextInput.keyword(worst), culprit, TextInput.quote(typed));
        }
        if (text.isEmpty() || Frame.cellsOf(text).size() > MOST_CELLS || text.length() > 4 * MOST_CELLS) {
            throw line.refusal("script.bad.width", MOST_CELLS);
        }
        return text;
    }

    int left() {
        return words.size();
    }

    /** As it was typed, or empty after the last. */
    String next() {
        return words.isEmpty() ? "" : words.remove(0);
    }

    /** What has not been read, as a title. */
    String rest() {
        var rest = new StringBuilder();
        while (left() > 0) {
            rest.append(next()).append(' ');
        }
        return TextInput.trim(rest.toString());
    }

    /** Takes the next word if it is this one. */
    boolean takes(String keyword) {
        boolean found = left() > 0 && TextInput.keyword(words.get(0)).equals(keyword);
        if (found) {
            next();
        }
        return found;
    }

    /** Takes the next word if it is a number with this unit, such as 2.5s, and gives that in thousandths; or else the default. */
    int measure(String unit, int otherwise) {
        String word = left() > 0 ? TextInput.keyword(words.get(0)).replace('秒', 's') : "";
        int value = word.endsWith(unit)
                ? TextInput.thousandths(word.substring(0, word.length() - unit.length()))
                : TextInput.NOT_A_NUMBER;
        if (value == TextInput.NOT_A_NUMBER) {
            return otherwise;
        }
        next();
        return value;
    }

    /** A cell, which may have a fraction or lie outside the frame. */
    double place() {
        String word = next();
        int place = TextInput.thousandths(word);
        if (place < -FARTHEST * 1000 || place > FARTHEST * 1000) {
            throw line.refusal("script.bad.place", TextInput.quote(word));
        }
        return place / 1000.0;
    }

    /** A number of frames, or of seconds with an s. */
    int frames(int fps) {
        return frames(next(), fps);
    }

    /** As 8-40 or 1s-5s: the first frame, and the one after the last. */
    int[] span(int fps) {
        String word = next();
        List<String> ends = TextInput.split(
                TextInput.fold(word)
                        .replace('~', '-')
                        .replace('〜', '-')
                        .replace('–', '-')
                        .replace('ー', '-'),
                '-');
        if (ends.size() != 2 || frames(ends.get(0), fps) >= frames(ends.get(1), fps)) {
            throw line.refusal("script.bad.span", TextInput.quote(word));
        }
        return new int[] {frames(ends.get(0), fps), frames(ends.get(1), fps)};
    }

    private int frames(String word, int fps) {
        int millis = new Words(line, word).measure("s", -1);
        int frames = millis >= 0 && millis <= LONGEST_MILLIS ? framesIn(millis, fps) : TextInput.integer(word);
        if (frames < 0 || frames > framesIn(LONGEST_MILLIS, fps)) {
            throw line.refusal("script.bad.time", TextInput.quote(word));
        }
        return frames;
    }

    static int framesIn(int millis, int fps) {
        return (millis * fps + 500) / 1000;
    }

    Refusal unexpected() {
        return line.refusal("script.bad.sprite", TextInput.quote(next()));
    }
}
