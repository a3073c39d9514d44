package masume.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A text that stays on the browser's side until a part of it is needed: copying megabytes at once would hold the page. */
public final class BrowserText implements CharSequence {
    private final JSObject array;
    private final int index;

    /** The string at this place of a JavaScript array. */
    public BrowserText(JSObject array, int index) {
        this.array = array;
        this.index = index;
    }

    @Override
    public int length() {
        return lengthOf(array, index);
    }

    @Override
    public char charAt(int place) {
        return subSequence(place, place + 1).toString().charAt(0);
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return new BrowserText(slice(array, index, start, end), 0);
    }

    @Override
    public String toString() {
        return Dom.stringAt(array, index);
    }

    @JSBody(
            params = {"array", "index"},
            script = "return array[index].length;")
    private static native int lengthOf(JSObject array, int index);

    @JSBody(
            params = {"array", "index", "start", "end"},
            script = "return [array[index].slice(start, end)];")
    private static native JSObject slice(JSObject array, int index, int start, int end);
}
