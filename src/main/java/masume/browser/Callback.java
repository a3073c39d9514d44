package masume.browser;

import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** A function that JavaScript calls with nothing. */
@JSFunctor
public interface Callback extends JSObject {
    void run();
}
