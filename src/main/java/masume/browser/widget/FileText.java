package masume.browser.widget;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** What a {@code FileReader} has read. It stays on the browser's side, since copying megabytes at once would hold the page. */
final class FileText implements CharSequence {
    private final JSObject boxed;

    FileText(JSObject reader) {
        boxed = resultOf(reader);
    }

    @Override
    public int length() {
        return lengthOf(boxed);
    }

    @Override
    public char charAt(int index) {
        return slice(boxed, index, index + 1).charAt(0);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return slice(boxed, start, end);
    }

    @Override
    public String toString() {
        return slice(boxed, 0, length());
    }

    @JSBody(params = "reader", script = "return [reader.result];")
    private static native JSObject resultOf(JSObject reader);

    @JSBody(params = "boxed", script = "return boxed[0].length;")
    private static native int lengthOf(JSObject boxed);

    @JSBody(
            params = {"boxed", "start", "end"},
            script = "return boxed[0].slice(start, end);")
    private static native String slice(JSObject boxed, int start, int end);
}
