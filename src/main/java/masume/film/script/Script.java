package masume.film.script;

import java.util.List;
import masume.core.SourceLine;
import masume.film.Film;

/**
 * A visitor's film. docs/making.md has the language.
 *
 * @param title the author's words, or empty
 */
public record Script(String title, Film film, List<Part> parts) {
    public static final int MOST_CHARACTERS = 20_000;

    /** The lines from this one on make these frames, the last not counted. */
    public record Part(int line, int firstFrame, int endFrame) {}

    public static Script read(String text) {
        return new ScriptReader().read(SourceLine.of(text, MOST_CHARACTERS));
    }

    public Part partAt(int line) {
        Part found = parts.get(0);
        for (Part part : parts) {
            found = part.line() <= line ? part : found;
        }
        return found;
    }
}
