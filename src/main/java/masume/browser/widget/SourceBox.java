package masume.browser.widget;

import masume.browser.Dom;
import masume.page.editor.Editor;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLInputElement;

/**
 * An editor's text box. What was typed into it is undone by the browser, in its own way. The editor's undo takes over
 * where the browser's ends: at a change by a brush or a button, and after a reload.
 */
final class SourceBox {
    private final HTMLInputElement box;

    /** What the page last put into the box. The browser knows nothing that came before. */
    private String given = "";

    private int undoneByBrowser;
    private int selected;
    private boolean allSelected;
    private boolean beginsWord;

    SourceBox(HTMLInputElement box) {
        this.box = box;
    }

    void connect(Editor editor) {
        Dom.on(box, "compositionstart", event -> beginsWord = true);
        Dom.on(box, "beforeinput", event -> {
            selected = lengthOfSelection(box);
            allSelected = selected > 0 && selected == box.getValue().length();
        });
        Dom.on(box, "input", event -> {
            Editor.Typing how = typingOf(inputTypeOf(event));
            undoneByBrowser = how == Editor.Typing.UNDO
                    ? undoneByBrowser + 1
                    : how == Editor.Typing.REDO ? undoneByBrowser - 1 : 0;
            selected = 0;
            allSelected = false;
            beginsWord = false;
            editor.type(box.getValue(), how);
        });
        Keys.onUndo(() -> isForEditor(!given.equals(box.getValue())), editor::undo);
        Keys.onRedo(() -> isForEditor(undoneByBrowser > 0), editor::redo);
    }

    private boolean isForEditor(boolean browserHasStep) {
        return box.getOffsetWidth() > 0 && !(browserHasStep && hasFocus(box));
    }

    private Editor.Typing typingOf(String inputType) {
        if (inputType.startsWith("history")) {
            return inputType.equals("historyUndo") ? Editor.Typing.UNDO : Editor.Typing.REDO;
        } else if (allSelected) {
            return Editor.Typing.OVER_ALL;
        } else if (inputType.contains("Composition")) {
            return beginsWord ? Editor.Typing.STEP : Editor.Typing.COMPOSING;
        }
        return selected > 0 || inputType.startsWith("insertFrom") || inputType.startsWith("deleteBy")
                ? Editor.Typing.STEP
                : Editor.Typing.KEY;
    }

    /** The caret comes to stand after what has changed. */
    void show(String text) {
        String before = box.getValue();
        if (!text.equals(before)) {
            box.setValue(text);
            given = box.getValue();
            undoneByBrowser = 0;
            putCaret(box, endOfChange(before, given));
        }
    }

    /** For what a button types. Returns the whole text. */
    String insert(String text) {
        replaceSelection(box, text);
        given = box.getValue();
        undoneByBrowser = 0;
        return given;
    }

    private static int endOfChange(String before, String after) {
        int shorter = Math.min(before.length(), after.length());
        int start = 0;
        while (start < shorter && before.charAt(start) == after.charAt(start)) {
            start++;
        }
        int kept = 0;
        while (start + kept < shorter
                && before.charAt(before.length() - 1 - kept) == after.charAt(after.length() - 1 - kept)) {
            kept++;
        }
        int end = after.length() - kept;
        return end < after.length() && Character.isLowSurrogate(after.charAt(end)) ? end + 1 : end;
    }

    @JSBody(params = "event", script = "return event.inputType || '';")
    private static native String inputTypeOf(Event event);

    @JSBody(params = "box", script = "return box.selectionEnd - box.selectionStart;")
    private static native int lengthOfSelection(HTMLInputElement box);

    @JSBody(params = "box", script = "return box.ownerDocument.activeElement === box;")
    private static native boolean hasFocus(HTMLInputElement box);

    @JSBody(
            params = {"box", "offset"},
            script = "box.selectionStart = box.selectionEnd = offset;")
    private static native void putCaret(HTMLInputElement box, int offset);

    @JSBody(
            params = {"box", "text"},
            script = "box.setRangeText(text, box.selectionStart, box.selectionEnd, 'end');")
    private static native void replaceSelection(HTMLInputElement box, String text);
}
