package masume.mines.presenter;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.files.Imported;
import masume.page.Address;
import masume.page.Links;

/**
 * Few visits import anything, so the readers are a script of their own that is loaded then. Its answer is one text:
 * this class reads that on the page's side, and {@link ImportAnswerWriter} writes it.
 */
public final class ImportAnswer {
    public static final int LARGEST_KILOBYTES = 8 * 1024;
    static final char GAP = 0;

    private ImportAnswer() {}

    /** Throws what the reader threw. */
    public static Imported resultIn(String answer) {
        List<String> parts = TextInput.split(answer, GAP);
        Imported.Kind kind = TextInput.constant(parts.get(0), Imported.Kind.values());
        if (kind != null) {
            return new Imported(kind, parts.get(1));
        }
        Object[] arguments = new Object[parts.size() - 1];
        for (int i = 0; i < arguments.length; i++) {
            // Straight into an Object, TeaVM would take it for anything that a list holds, and keep all their
            // toStrings.
            String argument = parts.get(i + 1);
            arguments[i] = argument;
        }
        throw new Refusal(parts.get(0), arguments);
    }

    /** What follows the hash sign on {@code learn/} for a replay or a position, or on {@code mines/} for a board. */
    public static String fragmentFor(Imported imported, Address address) {
        Imported.Kind kind = imported.kind();
        return kind == Imported.Kind.POSITION
                ? Links.fragment(address, "analyse", imported.content())
                : (kind == Imported.Kind.REPLAY ? "review=" : "board=") + imported.content();
    }
}
