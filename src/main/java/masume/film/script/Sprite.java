package masume.film.script;

import java.util.List;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.film.Frame;

/** Something in a scene that stands or glides, for all of it or a part, and may blink. Times are in frames. */
final class Sprite {
    private final List<String> cells;
    private final double from;
    private final double to;
    private final int[] moving;
    private int[] shown;
    private int on = 1;
    private int off;

    /** As {@code 💕 from 1 to 3 moving 46-56 shown 46-59 blink 2 2}. */
    Sprite(SourceLine line, int frameCount, int fps) {
        var words = new Words(line, line.text());
        cells = Frame.cellsOf(Words.forBar(words.next(), line));
        boolean glides = words.takes("from");
        if (!glides && !words.takes("at")) {
            throw line.refusal("script.bad.no-place", TextInput.quote(line.text()));
        }
        from = words.place();
        if (glides && !words.takes("to")) {
            throw line.refusal("script.bad.no-place", TextInput.quote(line.text()));
        }
        to = glides ? words.place() : from;
        shown = new int[] {0, frameCount};
        moving = readTimes(words, fps);
    }

    /** Returns when it moves. Unless that is said, it arrives in the last frame in which it is shown. */
    private int[] readTimes(Words words, int fps) {
        int[] said = null;
        while (words.left() > 0) {
            if (words.takes("moving")) {
                said = words.span(fps);
            } else if (words.takes("shown")) {
                shown = words.span(fps);
            } else if (words.takes("blink")) {
                on = Math.max(1, words.frames(fps));
                off = words.frames(fps);
            } else {
                throw words.unexpected();
            }
        }
        return said != null ? said : new int[] {shown[0], Math.max(shown[0] + 1, shown[1] - 1)};
    }

    void drawOn(Frame picture, int frame) {
        if (frame >= shown[0] && frame < shown[1] && (frame - shown[0]) % (on + off) < on) {
            double x = Frame.glide(frame, moving[0], moving[1], from, to);
            for (int i = 0; i < cells.size(); i++) {
                picture.put(x + i, cells.get(i));
            }
        }
    }
}
