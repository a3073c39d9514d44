package masume.embed.presenter;

import java.util.List;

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

    void showSnippet(String code, boolean linkIsBad);

    void showPreview(String markup);
}
