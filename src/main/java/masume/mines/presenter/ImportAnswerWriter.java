package masume.mines.presenter;

import masume.core.Refusal;
import masume.mines.files.Imported;
import masume.mines.files.Imports;

/** The script's side of a {@link ImportAnswer}. It is a class of its own so that the readers' texts stay out of the pages. */
public final class ImportAnswerWriter {
    private ImportAnswerWriter() {}

    /** Pasted text has no bytes. */
    public static String to(byte[] file, String text) {
        try {
            if (text.length() > ImportAnswer.LARGEST_KILOBYTES * 1024) {
                throw new Refusal("file.too-large", ImportAnswer.LARGEST_KILOBYTES);
            }
            Imported imported = Imports.read(file, text);
            return imported.kind().name() + ImportAnswer.GAP + imported.content();
        } catch (Refusal cause) {
            var refusal = new StringBuilder(cause.key());
            for (Object argument : cause.arguments()) {
                refusal.append(ImportAnswer.GAP).append(argument.toString().replace(ImportAnswer.GAP, ' '));
            }
            return refusal.toString();
        }
    }
}
