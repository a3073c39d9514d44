package masume.embed.presenter;

import java.util.List;
import masume.page.message.Language;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The builder's form, and what it gives. */
public interface EmbedView {
    /** In place of a piece's name, for an option that every piece has. */
    String ALL = "all";

    /** The height is what a plain frame then needs, in CSS pixels. */
    record Option(String piece, String name, String value, int height) {}

    Language language();

    List<Embeddable> pieces();

    String tickedPiece();

    /** Of every piece, also those that are out of sight. */
    List<Option> tickedOptions();

    String pasted();

    Snippet.Kind kind();

    /** All that is ticked or picked, a word for each. */
    List<String> choices();

    /** Words that name nothing are ignored. */
    void restore(List<String> choices);

    void tick(String piece);

    /** Given an empty name, only those for all pieces. */
    void showOptionsOf(String piece);

    /** The complaint is about what was pasted. */
    void showSnippet(String code, @Nullable Message complaint);

    void showPreview(String markup);
}
