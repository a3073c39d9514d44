package masume.room.web;

import masume.room.Consent;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** In {@code sessionStorage}. Where that is blocked, the question is asked again after a reload. */
public final class TabConsent implements Consent {
    @Override
    public boolean covers(String what) {
        return ("1:" + what).equals(read());
    }

    @Override
    public void give(String what) {
        write("1:" + what);
    }

    @JSBody(script = "try { return sessionStorage.getItem('masume.joined'); } catch (blocked) { return null; }")
    private static native @Nullable String read();

    @JSBody(params = "value", script = "try { sessionStorage.setItem('masume.joined', value); } catch (blocked) {}")
    private static native void write(String value);
}
