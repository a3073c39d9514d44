package masume.mines.presenter;

import java.util.List;
import masume.core.Base64Url;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.BoardFiles;
import masume.mines.Layout;
import masume.mines.Round;

/**
 * Few visits import a board, so its readers are a script of their own that is loaded then. Only texts pass between the
 * two: this class writes and reads them on both sides.
 */
public final class BoardErrand {
    private static final char GAP = 0;

    private BoardErrand() {}

    /** Pasted text has no bytes. */
    static String request(byte[] file, String text) {
        return Base64Url.encode(file) + GAP + text;
    }

    /** On the script's side. */
    public static String answer(String request) {
        int gap = request.indexOf(GAP);
        String text = request.substring(gap + 1);
        try {
            Layout layout = gap == 0
                    ? BoardFiles.readText(text)
                    : BoardFiles.read(Base64Url.decode(request.substring(0, gap)), text);
            return Round.fixed(layout, Round.NO_START).encode(0);
        } catch (Refusal cause) {
            var refusal = new StringBuilder().append(GAP).append(cause.key());
            for (Object argument : cause.arguments()) {
                refusal.append(GAP).append(argument.toString().replace(GAP, ' '));
            }
            return refusal.toString();
        }
    }

    /** Throws what the reader threw. */
    static Round boardIn(String answer) {
        List<String> parts = TextInput.split(answer, GAP);
        if (parts.size() == 1) {
            return Round.decode(answer);
        }
        Object[] arguments = new Object[parts.size() - 2];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = parts.get(i + 2);
        }
        throw new Refusal(parts.get(1), arguments);
    }
}
