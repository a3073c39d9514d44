package masume.mines.web;

import java.util.function.Consumer;
import masume.browser.LaterScript;
import masume.mines.presenter.BoardErrand;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The script that reads imported boards, and the page's way to ask it. */
public final class BoardReader {
    @JSFunctor
    private interface Answerer extends JSObject {
        String answer(String request);
    }

    private BoardReader() {}

    public static void main(String[] args) {
        offer(BoardErrand::answer);
    }

    static void ask(String request, Consumer<String> answered, Runnable failed) {
        LaterScript.require("boardreader", () -> answered.accept(call(request)), failed);
    }

    @JSBody(params = "answerer", script = "window.masumeReadBoard = answerer;")
    private static native void offer(Answerer answerer);

    @JSBody(params = "request", script = " return window.masumeReadBoard(request);")
    private static native String call(String request);
}
