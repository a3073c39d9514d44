package masume.mines.web;

import masume.mines.presenter.ImportAnswerWriter;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** The script that reads boards, positions and replays. {@link Importer} loads it and asks it. */
public final class BoardReader {
    @JSFunctor
    private interface Answerer extends JSObject {
        String answer(Int8Array file, String text);
    }

    private BoardReader() {}

    public static void main(String[] args) {
        offer((file, text) -> ImportAnswerWriter.to(file.copyToJavaArray(), text));
    }

    @JSBody(params = "answerer", script = "window.masumeReadBoard = answerer;")
    private static native void offer(Answerer answerer);
}
