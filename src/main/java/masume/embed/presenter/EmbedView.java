package masume.embed.presenter;

import java.util.List;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The builder's form, and what it gives. Heights are those that a plain frame needs, in CSS pixels. */
public interface EmbedView {
    /** In place of a piece's name, for an option that every piece has. */
    String ALL = "all";

    record Piece(String name, String title, int height) {}

    record Option(String piece, String name, String value, int height) {}

    List<Piece> pieces();

    String tickedPiece();

    /** Of every piece, also those that are out of sight. */
    List<Option> tickedOptions();

    String pasted();

    boolean wantsFrame();

    void tick(String piece);

    /** Given an empty name, only those for all pieces. */
    void showOptionsOf(String piece);

    /** The complaint is about what was pasted. */
    void showSnippet(String code, @Nullable Message complaint);

    void showPreview(String markup);
}
