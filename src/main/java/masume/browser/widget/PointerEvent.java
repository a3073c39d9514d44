package masume.browser.widget;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;

/** A mouse, a finger or a pen. TeaVM ships no binding for it. */
public interface PointerEvent extends MouseEvent {
    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    /** Sends this pointer's later events to the element, even from outside it. A pointer that is gone throws. */
    @JSBody(params = "element", script = "try { element.setPointerCapture(this.pointerId); } catch (gone) {}")
    void captureOn(HTMLElement element);

    /** From the box's left edge, in its widths. A finger's place has fractions of a pixel, and so has the box's. */
    @JSBody(params = "box", script = "return (this.clientX - box.left) / box.width;")
    double rightOf(TextRectangle box);

    /** From its top edge, in its heights. */
    @JSBody(params = "box", script = "return (this.clientY - box.top) / box.height;")
    double below(TextRectangle box);
}
