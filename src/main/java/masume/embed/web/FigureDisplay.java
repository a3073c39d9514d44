package masume.embed.web;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Callback;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.page.figure.FigurePresenter;
import masume.page.figure.FigureView;
import masume.page.message.Language;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A figure's picture, words and buttons, and the game that Try puts in their place. */
final class FigureDisplay implements FigureView {
    /** Words that are longer get a wider column than a small picture has. */
    private static final int NARROW_COLUMNS = 72;

    private static final int DOUBLE_TAP_MILLIS = 500;
    private static final int DOUBLE_TAP_PIXELS = 24;

    private final Root root;
    private final Language language;
    private @Nullable MouseEvent replacing;

    FigureDisplay(Root root, Language language) {
        this.root = root;
        this.language = language;
    }

    void connect(FigurePresenter presenter, String link, String lang) {
        for (HTMLElement control : root.all("[data-text]")) {
            control.setTextContent(language.say(control.getAttribute("data-text")));
        }
        for (HTMLElement control : root.all("[data-label]")) {
            control.setTitle(language.say(control.getAttribute("data-label")));
            control.setAttribute("aria-label", control.getTitle());
        }
        root.part("open").setAttribute("href", link);
        onPress("before", click -> presenter.turn(-1));
        onPress("after", click -> presenter.turn(1));
        onReplaced("solution", "after", presenter::showSolution);
        onReplaced("pause", "play", () -> presenter.setPlaying(false));
        onReplaced("play", "pause", () -> presenter.setPlaying(true));
        onReplaced("try", "close", () -> showGame(link, lang));
        onReplaced("close", "try", this::closeGame);
        Dom.on(root.part("pages"), "keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            if (!Keys.isModified(event) && (key.equals("arrowleft") || key.equals("arrowright"))) {
                event.preventDefault();
                presenter.turn(key.equals("arrowleft") ? -1 : 1);
            }
        });
        Dom.on(root.element(), "themechange", event -> presenter.setDark(isDark()));
        watchSight(root.part("picture"), () -> presenter.setInSight(true), () -> presenter.setInSight(false));
    }

    /** The button gives way to another, which takes the focus. */
    private void onReplaced(String name, String next, Runnable action) {
        onPress(name, click -> {
            replacing = click;
            action.run();
            root.focus(next);
        });
    }

    /** The second tap of a double one is not meant for what the first has put under the finger. */
    private void onPress(String name, Consumer<MouseEvent> action) {
        Dom.on(root.part(name), "click", (MouseEvent click) -> {
            MouseEvent first = replacing;
            if (first == null
                    || click.getDetail() == 0
                    || Dom.timeOf(click) - Dom.timeOf(first) > DOUBLE_TAP_MILLIS
                    || Math.abs(click.getClientX() - first.getClientX())
                                    + Math.abs(click.getClientY() - first.getClientY())
                            > DOUBLE_TAP_PIXELS) {
                action.accept(click);
            }
        });
    }

    boolean isDark() {
        return root.element().hasAttribute("data-dark");
    }

    private void showGame(String link, String lang) {
        HTMLElement game = Dom.create("masume-game");
        game.setAttribute("link", link);
        game.setAttribute("lang", lang);
        game.setAttribute("theme", isDark() ? "dark" : "light");
        Dom.mark(game, "autofocus", true);
        root.emptied("game").appendChild(game);

        Dom.mark(hostOf(root.element()), "playing", true);
    }

    private void closeGame() {
        root.emptied("game");

        Dom.mark(hostOf(root.element()), "playing", false);
        bringIntoView(root.element());
    }

    @Override
    public void showCaption(String caption, List<String> longestComments) {
        root.text("caption", caption);
        root.show("caption", !caption.isEmpty());
        root.show("comments", !longestComments.isEmpty());
        int longest = TextInput.columns(caption);
        for (String comment : longestComments) {
            Dom.append(root.part("comments"), "p", "room").setTextContent(comment);
            longest = Math.max(longest, TextInput.columns(comment));
        }
        Dom.mark(root.element(), "data-wordy", longest > NARROW_COLUMNS);
    }

    @Override
    public void showFact(String fact) {
        root.text("fact", fact);
    }

    @Override
    public void showPage(String svg, String comment) {
        root.part("picture").setInnerHTML(svg);
        root.text("comment", comment);
    }

    @Override
    public void showPlace(int page, int pages) {
        root.text("place", (page + 1) + "/" + pages);
        root.part("place").getStyle().setProperty("width", (2 * ("" + pages).length() + 1) + "ch");
    }

    @Override
    public void offer(Control control, boolean offered) {
        root.show(TextInput.keyword(control), offered);
        if (control == Control.PAUSE) {
            // A film's captions would be read out for as long as the article is open.
            root.part("comment").setAttribute("aria-live", offered ? "off" : "polite");
        }
    }

    @JSBody(params = "element", script = "return element.getRootNode().host;")
    private static native HTMLElement hostOf(HTMLElement element);

    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest'});")
    private static native void bringIntoView(HTMLElement element);

    @JSBody(
            params = {"element", "shown", "gone"},
            script =
                    "new IntersectionObserver(function (entries) { entries.pop().isIntersecting ? shown() : gone(); }).observe(element);")
    private static native void watchSight(HTMLElement element, Callback shown, Callback gone);
}
