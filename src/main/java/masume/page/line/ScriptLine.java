package masume.page.line;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.core.TextInput;

/**
 * One end of the line between a page and a script that it has loaded later. The two share no objects, so a message is a
 * word and some texts.
 */
public final class ScriptLine {
    private static final char GAP = 0;

    private final Map<String, Consumer<Fields>> handlers = new HashMap<>();
    private final Consumer<String> out;

    /** What follows a message's word, to be read in order. */
    public static final class Fields {
        private final List<String> texts;
        private int next;

        private Fields(String message) {
            texts = TextInput.split(message, GAP);
        }

        public String text() {
            return texts.get(next++);
        }

        public int number() {
            return TextInput.integer(text());
        }

        public boolean flag() {
            return number() == 1;
        }
    }

    public ScriptLine(Consumer<String> out) {
        this.out = out;
    }

    public void on(String word, Consumer<Fields> handler) {
        handlers.put(word, handler);
    }

    /** Fields are texts, whole numbers and booleans. A text may be a stranger's, so it cannot end its field. */
    public void say(String word, Object... fields) {
        var message = new StringBuilder(word);
        for (Object field : fields) {
            message.append(GAP)
                    .append(
                            field instanceof Boolean flag
                                    ? (flag ? "1" : "0")
                                    : field.toString().replace(GAP, ' '));
        }
        out.accept(message.toString());
    }

    public void receive(String message) {
        var fields = new Fields(message);
        String word = fields.text();
        requireNonNull(handlers.get(word)).accept(fields);
    }
}
