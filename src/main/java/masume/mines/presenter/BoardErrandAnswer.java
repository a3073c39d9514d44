package masume.mines.presenter;

import masume.core.Refusal;
import masume.mines.files.Imported;
import masume.mines.files.Imports;

/** The script's side of a {@link BoardErrand}. It is a class of its own so that the readers' texts stay out of the pages. */
public final class BoardErrandAnswer {
    private BoardErrandAnswer() {}

    /** Pasted text has no bytes. */
    public static String to(byte[] file, String text) {
        try {
            if (text.length() > BoardErrand.LARGEST_KILOBYTES * 1024) {
                throw new Refusal("file.too-large", BoardErrand.LARGEST_KILOBYTES);
            }
            Imported imported = Imports.read(file, text);
            return imported.kind().name() + BoardErrand.GAP + imported.content();
        } catch (Refusal cause) {
            var refusal = new StringBuilder(cause.key());
            for (Object argument : cause.arguments()) {
                refusal.append(BoardErrand.GAP).append(argument.toString().replace(BoardErrand.GAP, ' '));
            }
            return refusal.toString();
        }
    }
}
