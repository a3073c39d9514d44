package masume.embed.presenter;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.address.Urls;
import masume.page.message.Message;
import masume.page.time.Slices;
import masume.page.works.HostedWork;
import org.jspecify.annotations.Nullable;

/** Writes the snippet for what is ticked or pasted, and has the very same snippet shown live. */
public final class EmbedPresenter {
    private static final String CHOICES = "embed.choices";

    /** The page of a host's work does not tell its kind, so it gets a drill's room, which is the most. */
    private static final int WORK_HEIGHT = 710;

    private final Environment page;
    private final EmbedView view;
    private final String site;
    private final Slices slices;
    private String previewed = "";

    /** Given the site's public address. */
    public EmbedPresenter(Environment page, EmbedView view, String site) {
        this.page = page;
        this.view = view;
        this.site = site;
        slices = new Slices(page.clock());
    }

    public void open() {
        List<String> remembered = page.settings().load(CHOICES, TextInput::words);
        if (remembered != null) {
            view.restore(remembered);
        }
        update();
    }

    /** The blogger has ticked or picked something. */
    public void choose() {
        page.settings().save(CHOICES, 1, String.join(" ", view.choices()));
        update();
    }

    public void update() {
        slices.cancel();
        String pasted = TextInput.trim(view.pasted());
        try {
            if (pasted.isEmpty()) {
                showTicked(needOfFigure());
            } else {
                showLinked(pasted);
            }
        } catch (Refusal cause) {
            showTicked(Message.badLink(cause));
        }
    }

    private void showTicked(@Nullable Message complaint) {

        show(requireNonNull(Embeddable.named(view.tickedPiece(), view.pieces())), "", complaint);
    }

    private void showLinked(String pasted) {
        String link = PastedLink.foundIn(pasted, site);
        String top = link.startsWith(site) ? site : page.address().resolve("..");
        if (link.startsWith(top + HostedWork.FOLDER)) {
            String folder = PastedLink.folderOf(link.substring(top.length()));
            show(new Embeddable(folder, page.address().decode(PastedLink.pageOf(link)), WORK_HEIGHT), link, null);
            return;
        }
        Embeddable piece = Embeddable.named(PastedLink.pageOf(link), view.pieces());
        LinkedWork work = piece == null ? null : new LinkedWork(page.address(), link, piece, view.language());
        boolean ownSite = link.startsWith(top);
        if (work == null || work.hasStrayFragment() || !(ownSite || work.isKnown())) {
            showTicked(Message.of("embed.bad-link"));
        } else {
            show(work.asEmbedded(), link, work.figure() == null ? needOfFigure() : null);
            // A figure may be a part of a board, whose numbers need not add up.
            if (view.kind() != Snippet.Kind.FIGURE) {
                slices.run(work.judging(cause -> show(work.asEmbedded(), link, Message.badLink(cause))), () -> {});
            }
        }
    }

    private @Nullable Message needOfFigure() {
        return view.kind() == Snippet.Kind.FIGURE ? Message.of("embed.needs-work") : null;
    }

    private void show(Embeddable piece, String link, @Nullable Message complaint) {
        Snippet.Kind kind = view.kind();
        if (Embeddable.named(piece.name(), view.pieces()) != null) {
            view.tick(piece.name());
        }
        view.showOptionsOf(kind == Snippet.Kind.FIGURE ? "figure" : link.isEmpty() ? piece.name() : "");
        view.showSnippet(snippetOf(piece, link, false).code(kind), complaint);
        String preview = kind == Snippet.Kind.FIGURE && complaint != null
                ? ""
                : snippetOf(piece, link, true).markup(kind);
        // Showing it again would restart the game in it.
        if (!preview.equals(previewed)) {
            previewed = preview;
            view.showPreview(preview);
        }
    }

    /** A link brings its own game, so a piece's options do not apply to it. A preview leaves the blogger's own games alone. */
    private Snippet snippetOf(Embeddable piece, String link, boolean isPreview) {
        int height = piece.height();
        var options = new ArrayList<Urls.Pair>();
        for (EmbedView.Option option : view.tickedOptions()) {
            boolean applies = option.piece().equals(EmbedView.ALL)
                    || (link.isEmpty() && option.piece().equals(piece.name()));
            // A figure has the article's colours.
            if (applies && (view.kind() != Snippet.Kind.FIGURE || option.name().equals("lang"))) {
                options.add(new Urls.Pair(option.name(), option.value()));
                height = Math.max(height, option.height());
            }
        }
        options.add(new Urls.Pair("preview", isPreview ? "1" : ""));
        return new Snippet(
                isPreview ? page.address().resolve("..") : site, piece.name(), link, piece.title(), height, options);
    }
}
