package masume.embed.web;

import masume.browser.BrowserClock;
import masume.browser.BrowserUrls;
import masume.browser.Root;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.embed.presenter.ArticleWork;
import masume.page.figure.FigurePresenter;
import masume.page.message.Language;
import masume.page.message.Message;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/** Wires one figure of an article. It runs in the article itself, called by {@code webapp/scripts/figures.js}. */
public final class FigureScript {
    private FigureScript() {}

    /** What the script has found out about the element. */
    public interface Source extends JSObject {
        @JSProperty
        String getPiece();

        @JSProperty
        String getText();

        @JSProperty
        String getLink();

        @JSProperty
        String getSite();

        /** Between spaces. */
        @JSProperty
        String getPages();

        @JSProperty
        String getLanguage();

        /** The reader has asked for less motion. */
        @JSProperty
        boolean isStill();

        /** The text of this key, in that language. */
        String wordsOf(String key);
    }

    /** Returns why the figure cannot be drawn, or nothing if it has been. */
    @JSExport
    public static String draw(HTMLElement element, Source source) {
        Language language = message -> message.in(key -> source.wordsOf(key));
        try {
            var work = ArticleWork.read(
                    source.getPiece(),
                    source.getText(),
                    source.getLink(),
                    TextInput.words(source.getPages()),
                    new BrowserUrls(),
                    language);
            var view = new FigureDisplay(new Root(element), language);
            var presenter = new FigurePresenter(work.figure(), view, language, new BrowserClock());
            view.connect(presenter, source.getSite() + work.link(), source.getLanguage());
            presenter.open(view.isDark(), source.isStill());
            return "";
        } catch (Refusal cause) {
            return language.say(Message.of("figure.cannot").because(cause));
        }
    }
}
