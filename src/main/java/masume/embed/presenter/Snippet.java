package masume.embed.presenter;

import java.util.List;
import masume.page.Address;

/**
 * A blogger's choices, as code to paste. Every part comes from the builder's own controls and texts, so none needs
 * escaping.
 *
 * @param site the site's public address
 * @param height the most that the game needs, in CSS pixels: a plain frame cannot fit itself
 * @param options the page's parameters; one without a value is left out
 */
public record Snippet(String site, String piece, String title, int height, List<Address.Pair> options) {

    public String element() {
        return "<masume-game piece=\"" + piece + "\"" + options(" ", "=\"", "\"") + " title=\"" + title
                + "\"></masume-game>";
    }

    /** The same, but apart from all that the blogger has saved in their own browser. */
    public String preview() {
        return element().replace("></", " preview></");
    }

    public String withScript() {
        return "<script src=\"" + site + "embed.js\" async></script>\n" + element();
    }

    public String asFrame() {
        String query = options("&amp;", "=", "");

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
