package masume.mines.presenter;

import java.util.function.Consumer;
import masume.core.Refusal;
import masume.mines.files.Imported;
import masume.mines.files.Imports;
import masume.page.Environment;
import masume.page.address.Address;
import masume.page.address.Links;
import masume.page.message.Message;

/** What both Minesweeper pages do with a file or a pasted text. */
public final class Importing {
    public static final int LARGEST_KILOBYTES = 8 * 1024;

    private Importing() {}

    /** Reads it and hands it on, or tells the player why not. A pasted text has no bytes. */
    public static void open(Environment page, byte[] file, String text, Consumer<Imported> show) {
        try {
            if (text.length() > LARGEST_KILOBYTES * 1024) {
                throw new Refusal("file.too-large", LARGEST_KILOBYTES);
            }
            show.accept(Imports.read(file, text));
        } catch (Refusal cause) {
            page.notices().show(Message.of("mines.not-imported").because(cause));
        }
    }

    /** What follows the hash sign on {@code learn/} for a replay or a position, or on {@code mines/} for a board. */
    public static String fragmentFor(Imported imported, Address address) {
        return switch (imported.kind()) {
            case BOARD -> "board=" + imported.content();
            case REPLAY -> "review=" + imported.content();
            case POSITION -> Links.fragment(address, "analyse", imported.content());
        };
    }
}
