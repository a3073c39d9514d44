package masume.probe;

import org.teavm.jso.JSBody;

/** The entry point of the module that tests compile, to run the probe and the timings in a browser. */
public final class ProbeMain {
    private ProbeMain() {}

    public static void main(String[] args) {
        reply(given(0).equals("time") ? Timings.of(given(1)) : Probe.answer(given(0), given(1)));
    }

    @JSBody(params = "index", script = "return window.given[index];")
    private static native String given(int index);

    @JSBody(params = "answer", script = "window.answer = answer;")
    private static native void reply(String answer);
}
