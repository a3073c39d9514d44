package masume.browser;

import java.util.ArrayList;
import java.util.List;
import masume.core.Phrase;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLElement;

/** The page's texts, which the build wrote into it in both languages. CSS shows the one that {@code <html>} names. */
public final class Texts {
    private static final String[] LANGUAGES = {"ja", "en"};
    private static final JSObject ALL = parse(Dom.byId("texts").getTextContent());
    private static final List<Runnable> LISTENERS = new ArrayList<>();

    private Texts() {}

    static void start() {
        onChange(Texts::label);
        label();
        for (HTMLElement button : Dom.all("[data-switches-language]")) {
            Dom.on(button, "click", event -> choose(language().equals("ja") ? "en" : "ja"));
        }
    }

    public static String language() {
        return Dom.document().getDocumentElement().getLang();
    }

    /** For texts that exist in one language at a time: attributes, and whatever is painted on a canvas. */
    public static void onChange(Runnable listener) {
        LISTENERS.add(listener);
    }

    public static String get(String key, Object... arguments) {
        return in(language(), key, arguments);
    }

    public static String in(String language, String key, Object... arguments) {
        return Phrase.fill(lookUp(ALL, language, key), arguments);
    }

    public static void put(String id, String key, Object... arguments) {
        append(Dom.emptied(id), key, arguments);
    }

    /** Writes both languages, so that a switch needs no redrawing. */
    public static void append(HTMLElement parent, String key, Object... arguments) {
        for (String language : LANGUAGES) {
            HTMLElement span = Dom.append(parent, "span", language);
            span.setTextContent(in(language, key, arguments));
        }
    }

    private static void choose(String language) {
        Dom.document().getDocumentElement().setLang(language);
        Setting.save("lang", language);
        for (Runnable listener : LISTENERS) {
            listener.run();
        }
    }

    private static void label() {
        Dom.document().setTitle(get("title"));
        for (HTMLElement element : Dom.all("[data-label]")) {
            String label = get(element.getAttribute("data-label"));
            element.setAttribute("aria-label", label);
            if (element.getTagName().equals("BUTTON")) {
                element.setTitle(label);
            }
        }
    }

    @JSBody(params = "json", script = "return JSON.parse(json);")
    private static native JSObject parse(String json);

    @JSBody(
            params = {"all", "language", "key"},
            script = "return all[key][language === 'ja' ? 0 : 1];")
    private static native String lookUp(JSObject all, String language, String key);
}
