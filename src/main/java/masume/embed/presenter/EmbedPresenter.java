package masume.embed.presenter;

import java.util.ArrayList;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.address.Address;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Writes the snippet for what is ticked or pasted, and has the very same snippet shown live. */
public final class EmbedPresenter {
    private final EmbedView view;
    private final Address address;
    private final String site;
    private String previewed = "";

    /** Given the site's public address. */
    public EmbedPresenter(EmbedView view, Address address, String site) {
        this.address = address;
        this.view = view;
        this.site = site;
    }

    public void update() {
        String pasted = TextInput.trim(view.pasted());
        try {
            if (pasted.isEmpty()) {
                show(named(view.tickedPiece()), "", null);
            } else {
                showLinked(pasted);
            }
        } catch (Refusal cause) {
            show(named(view.tickedPiece()), "", Message.badLink(cause));
        }
    }

    private void showLinked(String pasted) {
        String link = PastedLink.foundIn(pasted, site);
        EmbedView.Piece piece = named(PastedLink.pageOf(link));
        LinkedWork work = piece == null ? null : new LinkedWork(address, link, piece.name(), piece.height());
        boolean ownSite = link.startsWith(site) || link.startsWith(address.resolve(".."));
        if (piece == null || work == null || work.hasStrayFragment() || !(ownSite || work.isKnown())) {
            show(named(view.tickedPiece()), "", Message.of("embed.bad-link"));
        } else {
            show(new EmbedView.Piece(piece.name(), piece.title(), work.height()), link, null);
        }
    }

    private void show(EmbedView.@Nullable Piece piece, String link, @Nullable Message complaint) {
        if (piece == null) {
            return;
        }
        Snippet snippet = snippetOf(piece, link);
        view.tick(piece.name());
        view.showOptionsOf(link.isEmpty() ? piece.name() : "");
        view.showSnippet(view.wantsFrame() ? snippet.asFrame() : snippet.withScript(), complaint);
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
