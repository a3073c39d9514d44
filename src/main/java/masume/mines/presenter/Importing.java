package masume.mines.presenter;

import java.util.function.Consumer;
import masume.core.Refusal;
import masume.mines.files.Imported;
import masume.mines.files.Imports;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.address.Address;
import masume.page.address.Links;
import masume.page.message.Message;

/** What both Minesweeper pages do with a file or a pasted text. */
public final class Importing {
    public static final int LARGEST_KILOBYTES = 8 * 1024;

    private final Environment page;
    private final LongWork reading;

    public Importing(Environment page) {
        this.page = page;
        reading = new LongWork(page);
    }

    /** Reads it and hands it on, or tells the player why not. A pasted text has no bytes. */
    public void open(byte[] file, CharSequence text, Consumer<Imported> show) {
        Message failure = Message.of("mines.not-imported");
        if (text.length() > LARGEST_KILOBYTES * 1024) {
            page.notices().show(failure.because(new Refusal("file.too-large", LARGEST_KILOBYTES)));
            return;
        }
        var reader = new Imports(file, text);
        reading.run(Message.of("mines.importing"), failure, reader, () -> show.accept(reader.imported()));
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
