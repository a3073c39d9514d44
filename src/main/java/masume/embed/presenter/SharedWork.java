package masume.embed.presenter;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Work;
import masume.page.address.Address;
import masume.page.address.Links;
import masume.page.figure.Figure;
import masume.page.message.Language;
import masume.page.tab.ShareRequest;

/** What is being shared: a link, and the figure of its text or of its moment. It writes each kind of code for them. */
final class SharedWork {
    private static final int LONGEST_FILE_NAME = 40;

    private final String site;
    private final String link;
    private final LinkedWork linked;
    private final WorkKind kind;
    private final String text;
    private final String figureLink;
    private final Figure figure;

    /** Anything but a whole link with a figure is refused. */
    SharedWork(ShareRequest request, Address address, List<Embeddable> pieces, Language language) {
        site = address.resolve("..");
        Embeddable page = Embeddable.named(PastedLink.pageOf(site + request.link()), pieces);
        if (page == null) {
            throw new Refusal("share.no-work");
        }
        link = site + page.name() + (site.startsWith("file:") ? "/index.html" : "/") + Links.fragmentOf(request.link());
        linked = new LinkedWork(address, link, page, language);
        kind = switch (page.name()) {
            case "film" -> WorkKind.FILM;
            case "learn", "mines" -> WorkKind.LEARN;
            default -> WorkKind.DRILL;
        };
        text = requireNonNullElse(linked.text(), request.moment());
        if (text.isEmpty()) {
            throw new Refusal("share.no-work");
        }
        figure = kind.figureOf(text);
        figureLink = linked.text() != null ? link : site + kind.linkTo(address, text);
    }

    Figure figure() {
        return figure;
    }

    String title() {
        return linked.asEmbedded().title();
    }

    String link() {
        return link;
    }

    boolean hasSpoilers() {
        return kind == WorkKind.LEARN;
    }

    Work spoilers(Consumer<String> done) {
        return linked.spoilersOf(text, done);
    }

    /** Without an ending. It has no character that a file system or a Markdown link would mind. */
    String fileName(int page) {
        var name = new StringBuilder();
        for (char c : TextInput.fold(title()).toCharArray()) {
            boolean kept = (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'ぁ' && c <= '龠');
            name.append(kept ? c : ' ');
        }
        String words = String.join("-", TextInput.words(name.substring(0, Math.min(name.length(), LONGEST_FILE_NAME))));
        return (words.isEmpty() ? "figure" : words) + (page > 0 ? "-" + (page + 1) : "");
    }

    /** It has more backticks than any run in the text. */
    String fence() {
        var marks = new StringBuilder("```");
        while (text.contains(marks)) {
            marks.append('`');
        }
        return marks + kind.fenceOf(text) + "\n" + TextInput.trim(text) + "\n" + marks;
    }

    String linkedPicture(int page, Language language) {
        var alternative = new StringBuilder();
        for (char c : figure.alternative(page, language).toCharArray()) {
            alternative.append("\\[]<>*_`&|~$".indexOf(c) >= 0 ? "\\" : "").append(c);
        }
        return "[![" + alternative + "](" + fileName(page) + ".png)]("
                + link.replace("(", "%28").replace(")", "%29") + ")";
    }

    String embed(Snippet.Kind form) {
        Embeddable page = linked.asEmbedded();
        return new Snippet(
                        site,
                        page.name(),
                        form == Snippet.Kind.FIGURE ? figureLink : link,
                        page.title(),
                        page.height(),
                        List.of())
                .code(form);
    }
}
