package masume.embed.presenter;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.address.Links;
import masume.page.address.Urls;
import masume.page.figure.Figure;
import masume.page.message.Language;

/**
 * What a fence or a {@code <masume-figure>} holds.
 *
 * @param link the way to it from the site's top
 */
public record ArticleWork(Figure figure, String link) {
    /** Given the element's piece (or {@code fumen}) and text, or its link; and the pages that the site has. Anything else is refused. */
    public static ArticleWork read(
            String piece, String text, String link, List<String> pages, Urls urls, Language language) {
        String linked = TextInput.trim(
                link.isEmpty() && Links.fragmentIn(text, "text drill analyse script film") != null ? text : link);
        boolean isFumen = piece.equals("fumen");
        if (isFumen && linked.isEmpty() && !WorkKind.DRILL.fenceOf(text).equals(piece)) {
            throw new Refusal("drill.bad.no-fumen");
        }
        String page = linked.isEmpty() ? (isFumen ? "drill" : TextInput.keyword(piece)) : PastedLink.pageOf(linked);
        WorkKind kind = pages.contains(page) ? TextInput.constant(page, WorkKind.values()) : null;
        if (kind == null) {
            throw linked.isEmpty()
                    ? new Refusal("figure.bad.piece", TextInput.quote(piece))
                    : new Refusal("figure.bad.link");
        }
        if (linked.isEmpty()) {
            return new ArticleWork(kind.figureOf(text), kind.linkTo(urls, text));
        }
        String own = kind.textIn(urls, Links.fragmentOf(linked), language);
        if (own == null) {
            throw new Refusal("figure.bad.link");
        }
        return new ArticleWork(kind.figureOf(own), page + "/index.html" + Links.fragmentOf(linked));
    }
}
