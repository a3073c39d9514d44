package masume.film.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.EditorPanel;
import masume.browser.widget.MenuEntry;
import masume.film.Film;
import masume.film.presenter.FilmView;
import masume.film.presenter.StudioPresenter;
import masume.film.presenter.StudioView;
import masume.film.presenter.figure.FilmFigure;
import masume.page.editor.Editor;
import masume.page.works.StockWork;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The script beside its film, with the samples and the palette. */
final class StudioDisplay implements StudioView {
    private final Root root;
    private final Screen screen;
    private final EditorPanel panel;
    private final HTMLInputElement source;

    StudioDisplay(Root root) {
        this.root = root;
        screen = new Screen(root);
        panel = new EditorPanel(root);
        source = root.input("source");
    }

    void connect(StudioPresenter presenter) {
        screen.connect(presenter.screening());
        panel.connect(presenter.editor(), presenter.publishing());
        root.onClick("try", presenter::watchInAddressBar);
        for (String move : new String[] {"input", "keyup", "click"}) {
            Dom.on(source, move, event -> presenter.followCaret(caretOf(source)));
        }
        for (StockWork sample : presenter.samples()) {
            HTMLElement button = MenuEntry.append(root.part("examples"), sample.title());
            var figure = new FilmFigure(sample.text(Texts::get));
            MenuEntry.draw(button, figure.draw(figure.poster()));
            Dom.onClick(button, () -> {
                presenter.startFrom(sample);
                Dom.scrollToTop();
            });
        }
        new PaletteView(root.part("palette"), emoji -> {
            String text = panel.insert(emoji);
            if (caretOf(source) == text.length()) {
                source.setScrollTop(source.getScrollHeight());
            }
            presenter.editor().change(text, false);
            presenter.followCaret(caretOf(source));
        });
    }

    @Override
    public FilmView screen() {
        return screen;
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void load(Film film) {
        screen.load(film);
    }

    @JSBody(params = "field", script = "return field.selectionStart;")
    private static native int caretOf(HTMLInputElement field);
}
