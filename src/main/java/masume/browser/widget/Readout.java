package masume.browser.widget;

import org.teavm.jso.dom.html.HTMLElement;

/** A text that is given in every frame. It is kept here, since asking the document would cost as much as writing to it. */
public final class Readout {
    private final HTMLElement element;
    private String shown = "";

    public Readout(HTMLElement element) {
        this.element = element;
    }

    public void show(String text) {
        if (!text.equals(shown)) {
            shown = text;
            element.setTextContent(text);
        }
    }
}
