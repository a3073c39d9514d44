package masume.tools.web;

import masume.browser.Dom;
import masume.browser.Page;

/** Both pages are small, so they share a module. */
public final class ToolsPage {
    private ToolsPage() {}

    public static void main(String[] args) {
        Page.start(() -> {
            if (Dom.has("snippet")) {
                new EmbedBuilder();
            } else {
                new Keepsakes();
            }
        });
    }
}
