package masume.browser.widget;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A mouse, a finger or a pen. TeaVM ships no binding for it. */
public interface PointerEvent extends MouseEvent {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    /** Sends this pointer's later events to the element, even from outside it. A pointer that is gone throws. */
    @JSBody(params = "element", script = "try { element.setPointerCapture(this.pointerId); } catch (gone) {}")
    void captureOn(HTMLElement element);
}
