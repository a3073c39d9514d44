package masume.embed.presenter;

import java.util.ArrayList;
import masume.core.TextInput;
import masume.page.address.Address;
import org.jspecify.annotations.Nullable;

/** Writes the snippet for what is ticked or pasted, and has the very same snippet shown live. */
public final class EmbedPresenter {
    private final EmbedView view;
    private final String site;
    private String previewed = "";

    /** Given the site's public address. */
    public EmbedPresenter(EmbedView view, String site) {
        this.view = view;
        this.site = site;
    }

    public void update() {
        String link = PastedLink.foundIn(view.pasted(), site);
        EmbedView.Piece linked = PastedLink.holdsItsWork(link) ? named(PastedLink.pageOf(link)) : null;
        EmbedView.Piece piece = linked == null ? named(view.tickedPiece()) : linked;
        if (piece == null) {
            return;
        }
        Snippet snippet = snippetOf(piece, linked == null ? "" : link);
        view.tick(piece.name());
        view.showOptionsOf(linked == null ? piece.name() : "");
        view.showSnippet(
                view.wantsFrame() ? snippet.asFrame() : snippet.withScript(),
                linked == null && !TextInput.trim(view.pasted()).isEmpty());
        // Showing it again would restart the game in it.
        if (!snippet.element().equals(previewed)) {
            previewed = snippet.element();
            view.showPreview(snippet.preview());
        }
    }

    private EmbedView.@Nullable Piece named(String name) {
        for (EmbedView.Piece piece : view.pieces()) {
            if (piece.name().equals(name)) {
                return piece;
            }
        }
        return null;
    }

    /** A link brings its own game, so a piece's options do not apply to it. */
    private Snippet snippetOf(EmbedView.Piece piece, String link) {
        int height = piece.height();
        var options = new ArrayList<Address.Pair>();
        for (EmbedView.Option option : view.tickedOptions()) {
            if (option.piece().equals(EmbedView.ALL)
                    || (link.isEmpty() && option.piece().equals(piece.name()))) {
                options.add(new Address.Pair(option.name(), option.value()));
                height = Math.max(height, option.height());
            }
        }
        return new Snippet(site, piece.name(), link, piece.title(), height, options);
    }
}
