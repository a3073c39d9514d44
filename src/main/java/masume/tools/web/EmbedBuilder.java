package masume.tools.web;

import masume.browser.Clipboard;
import masume.browser.Dom;
import masume.browser.Texts;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Turns a blogger's choices into a snippet, and shows the very same snippet live. */
final class EmbedBuilder {
    private final String site = resolve(Dom.document().getBody().getAttribute("data-site"));
    private String previewed = "";

    EmbedBuilder() {
        Dom.on(Dom.byId("choices"), "change", event -> update());
        Dom.onClick("copy-snippet", () -> Clipboard.copy(Dom.input("snippet").getValue()));
        Texts.onChange(this::update);
        update();
    }

    private void update() {
        HTMLElement chosen = Dom.all("[name=piece]:checked").get(0);
        String piece = chosen.getAttribute("value");
        Dom.byId("choices").setAttribute("data-piece", piece);
        var query = new StringBuilder();
        var attributes = new StringBuilder();
        for (HTMLElement option : Dom.all("[data-for=" + piece + "] :checked, [data-for=all] :checked")) {
            String value = option.getAttribute("value");
            if (!value.isEmpty()) {
                query.append("&amp;")
                        .append(option.getAttribute("name"))
                        .append('=')
                        .append(value);
                attributes
                        .append(' ')
                        .append(option.getAttribute("name"))
                        .append("=\"")
                        .append(value)
                        .append('"');
            }
        }
        String title = nameOf(chosen);
        String element =
                "<masume-game piece=\"" + piece + "\"" + attributes + " title=\"" + title + "\"></masume-game>";
        boolean asFrame = Dom.input("as-frame").isChecked();
        Dom.input("snippet")
                .setValue(
                        asFrame
                                ? "<iframe src=\"" + site + piece + "/index.html?embed=1" + query + "\" title=\""
                                        + title
                                        + "\" width=\"100%\" height=\"" + height(piece, query.toString())
                                        + "\" style=\"border:0\" loading=\"lazy\" allow=\"clipboard-write; gamepad\"></iframe>"
                                : "<script src=\"" + site + "embed.js\" async></script>\n" + element);
        if (!element.equals(previewed)) {
            previewed = element;
            // Every part of this markup comes from the page's own radio buttons and texts.
            Dom.byId("preview").setInnerHTML(element);
        }
    }

    private static String nameOf(HTMLElement radio) {
        HTMLElement label = Dom.as(radio.getParentNode());
        return label.querySelector("." + Texts.language()).getTextContent();
    }

    /** A plain frame cannot fit itself, so it gets the most that its game needs. */
    private static int height(String piece, String query) {
        return switch (piece) {
            case "blocks" -> 660;
            case "mines" -> query.contains("intermediate") || query.contains("expert") ? 760 : 520;
            case "endless" -> 520;
            default -> 320;
        };
    }

    @JSBody(params = "url", script = "return new URL(url || '..', location.href).href;")
    private static native String resolve(String url);
}
