package masume.embed.presenter;

import java.util.List;
import masume.core.Xml;
import masume.page.address.Urls;

/**
 * A blogger's choices, as code to paste. Each kind holds a plain link, for a feed reader or a blog that runs no script.
 *
 * @param site the site's public address
 * @param link a share link of that piece, or empty
 * @param height the most that the game needs, in CSS pixels: a plain frame cannot fit itself
 * @param options the page's parameters, which need no escaping; one without a value is left out
 */
public record Snippet(String site, String piece, String link, String title, int height, List<Urls.Pair> options) {
    public enum Kind {
        GAME,
        FRAME,
        FIGURE
    }

    /** The script, where it needs one, and then its markup. */
    public String code(Kind kind) {
        return (kind == Kind.FRAME ? "" : "<script src=\"" + site + "embed.js\" async></script>\n") + markup(kind);
    }

    public String markup(Kind kind) {
        String subject = link.isEmpty() ? " piece=\"" + piece + "\"" : " link=\"" + Xml.escape(link) + "\"";
        String attributes = subject + options(" ", "=\"", "\"");
        String named = " title=\"" + Xml.escape(title) + "\"";
        return switch (kind) {
            case GAME -> "<masume-game" + attributes + named + ">" + plainLink() + "</masume-game>";
            case FIGURE -> "<masume-figure" + attributes + ">" + plainLink() + "</masume-figure>";
            case FRAME ->
                "<iframe src=\"" + frameAddress() + "\"" + named + " width=\"100%\" height=\"" + height
                        + "\" style=\"border:0\" loading=\"lazy\" allow=\"clipboard-write; gamepad; web-share\"></iframe>\n<p>"
                        + plainLink() + "</p>";
        };
    }

    /** By its relation, the element knows it from a text of its own. */
    private String plainLink() {
        String query = options("&amp;", "=", "");
        String address = !link.isEmpty()
                ? Xml.escape(link)
                : site + piece + "/" + (query.isEmpty() ? "" : "?" + query.substring("&amp;".length()));
        return "<a rel=\"alternate\" href=\"" + address + "\">" + Xml.escape(title) + "</a>";
    }

    /** Of two parameters with one name, the page takes the first. */
    private String frameAddress() {
        int hash = (link + "#").indexOf('#');
        int mark = link.substring(0, hash).indexOf('?');
        return site + piece + "/index.html?embed=1" + options("&amp;", "=", "")
                + Xml.escape((mark < 0 ? "" : "&" + link.substring(mark + 1, hash)) + link.substring(hash));
    }

    private String options(String before, String between, String after) {
        var text = new StringBuilder();
        for (Urls.Pair option : options) {
            if (!option.value().isEmpty()) {
                text.append(before)
                        .append(option.name())
                        .append(between)
                        .append(option.value())
                        .append(after);
            }
        }
        return text.toString();
    }
}
