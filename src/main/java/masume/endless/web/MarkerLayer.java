package masume.endless.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.browser.Dom;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.endless.presenter.menu.MenuView;
import org.teavm.jso.dom.html.HTMLElement;

/** The other players over the board. An element stays for as long as its marker is of one kind, so that its animation and a press on it do. */
final class MarkerLayer {
    private final HTMLElement layer;
    private Map<String, HTMLElement> shown = new HashMap<>();

    MarkerLayer(HTMLElement layer) {
        this.layer = layer;
    }

    void show(List<MenuView.Marker> markers) {
        var next = new HashMap<String, HTMLElement>();
        for (MenuView.Marker marker : markers) {
            String key = marker.kind().ordinal() + " " + marker.who().id() + " "
                    + Texts.get(marker.who().name());
            HTMLElement element = shown.remove(key);
            element = element == null ? create(marker) : element;
            element.setAttribute(
                    "style",
                    Badges.style(marker.who().id()) + "left:" + marker.left() + "px;top:" + marker.top()
                            + "px;--figure:" + marker.sideOrAngle());
            next.put(key, element);
        }
        for (HTMLElement gone : shown.values()) {
            gone.delete();
        }
        shown = next;
    }

    /** The list in the dialog does the same for keys and screen readers, so these are for pointers alone. */
    private HTMLElement create(MenuView.Marker marker) {
        HTMLElement element = Dom.append(layer, "div", TextInput.keyword(marker.kind()));
        element.setTitle(Texts.get(marker.who().name()));
        Badges.append(
                Dom.append(element, "p", ""), marker.who().id(), marker.who().name());
        Dom.onClick(element, marker.who().goThere());
        return element;
    }
}
