package masume.browser;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A function that JavaScript calls with one value. */
@JSFunctor
public interface Receiver<T extends JSObject> extends JSObject {
    void accept(T value);
}
