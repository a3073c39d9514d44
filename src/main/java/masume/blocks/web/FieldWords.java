package masume.blocks.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;

/** What is written across a field: the countdown's beats, and the names of clears. */
public final class FieldWords {
    private FieldWords() {}

    public static void showBeat(Root root, int left) {
        Dom.append(root.emptied("count"), "b", "").setTextContent("" + left);
    }

    public static void showCallouts(Root root, List<Message> names, boolean feat) {
        addLines(Dom.append(root.emptied("callout"), "div", feat ? "feat" : "plain"), names);
    }

    static void addLines(HTMLElement list, List<Message> messages) {
        for (Message message : messages) {
            Texts.append(Dom.append(list, "div", ""), message);
        }
    }
}
