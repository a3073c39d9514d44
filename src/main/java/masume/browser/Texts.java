package masume.browser;

import java.util.ArrayList;
import java.util.List;
import masume.page.message.Message;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's texts, which the build wrote into it in both languages. CSS shows the one that {@code <html>} names. */
public final class Texts {
    private static final String[] LANGUAGES = {"ja", "en"};
    private static final int DATE_LENGTH = "2026-12-25".length();
    private static final Root HTML = new Root(Dom.document().getDocumentElement());
    private static final JSObject ALL = parse(HTML.part("texts").getTextContent());
    private static final List<Runnable> LISTENERS = new ArrayList<>();

    private static Message title = Message.of("title");

    private Texts() {}

    public static String language() {
        return HTML.element().getLang();
    }

    /** For texts that exist in one language at a time: attributes, and whatever is painted on a canvas. */
    public static void onChange(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static String get(String key, Object... arguments) {
        return get(Message.of(key, arguments));
    }

    public static String get(Message message) {
        return in(language(), message);
    }

    public static String in(String language, Message message) {
        return message.in(key -> lookUp(ALL, language, key));
    }

    public static void append(HTMLElement parent, String key, Object... arguments) {
        append(parent, Message.of(key, arguments));
    }

    /** Writes both languages, so that a switch needs no redrawing. */
    public static void append(HTMLElement parent, Message message) {
        for (String language : LANGUAGES) {
            write(Dom.append(parent, "span", language), in(language, message));
        }
    }

    /** A date gets an element of its own, which keeps it on one line. */
    private static void write(HTMLElement element, String text) {
        int date = dateIn(text);
        element.setTextContent(date < 0 ? text : text.substring(0, date));
        if (date >= 0) {
            Dom.append(element, "time", "").setTextContent(text.substring(date, date + DATE_LENGTH));
            element.appendChild(Dom.document().createTextNode(text.substring(date + DATE_LENGTH)));
        }
    }

    @JSBody(params = "text", script = "return text.search(/\\d{4}-\\d\\d-\\d\\d/);")
    private static native int dateIn(String text);

    /** In place of the page's own. */
    public static void setTitle(Message next) {
        title = next;
        Dom.document().setTitle(get(title));
    }

    static void use(String language) {
        HTML.element().setLang(language);
        Dom.document().setTitle(get(title));
        for (HTMLElement element : HTML.all("[data-label]")) {
            String label = get(element.getAttribute("data-label"));
            element.setAttribute("aria-label", label);
            if (element.getTagName().equals("BUTTON")) {
                element.setTitle(label);
            }
        }
        for (Runnable listener : LISTENERS) {
            listener.run();
        }
    }

    @JSBody(params = "json", script = "return JSON.parse(json);")
    private static native JSObject parse(String json);

    @JSBody(
            params = {"all", "language", "key"},
            script = "return all[key][language === 'ja' ? 0 : 1];")
    private static native String lookUp(JSObject all, String language, String key);
}
