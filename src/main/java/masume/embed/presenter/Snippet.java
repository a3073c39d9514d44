package masume.embed.presenter;

import java.util.List;
import masume.page.address.Address;
import masume.page.address.Links;

/**
 * A blogger's choices, as code to paste. All but the link comes from the builder's own controls and texts, and needs no escaping.
 *
 * @param site the site's public address
 * @param link a share link of that piece, or empty
 * @param height the most that the game needs, in CSS pixels: a plain frame cannot fit itself
 * @param options the page's parameters; one without a value is left out
 */
public record Snippet(String site, String piece, String link, String title, int height, List<Address.Pair> options) {

    public String element() {
        String subject = link.isEmpty() ? "piece=\"" + piece : "link=\"" + Links.asAttribute(link);
        return "<masume-game " + subject + "\"" + options(" ", "=\"", "\"") + " title=\"" + title + "\"></masume-game>";
    }

    /** The same, but apart from all that the blogger has saved in their own browser. */
    public String preview() {
        return element().replace("></", " preview></");
    }

    public String withScript() {
        return Links.embedScript(site) + element();
    }

    public String asFrame() {
        int hash = (link + "#").indexOf('#');
        int mark = link.substring(0, hash).indexOf('?');
        // Of two parameters with one name, the page takes the first.
        String query = options("&amp;", "=", "")
                + Links.asAttribute((mark < 0 ? "" : "&" + link.substring(mark + 1, hash)) + link.substring(hash));

        return "<iframe src=\"" + site + piece + "/index.html?embed=1" + query + "\" title=\"" + title
                + "\" width=\"100%\" height=\"" + height
                + "\" style=\"border:0\" loading=\"lazy\" allow=\"clipboard-write; gamepad; web-share\"></iframe>";
    }

    private String options(String before, String between, String after) {
        var text = new StringBuilder();
        for (Address.Pair option : options) {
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
