package masume.film.presenter;

import java.util.List;
import masume.core.Figures;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.film.script.Script;
import masume.page.Environment;
import masume.page.editor.Editor;
import masume.page.editor.Publishing;
import masume.page.message.Message;
import masume.page.tab.ShareRequest;
import masume.page.works.StockWork;

/** Plays the draft while it is written. As long as that cannot be read, the last film that could goes on. */
public final class StudioPresenter {
    private static final String STOCK = "stock.film.";

    private final Environment page;
    private final StudioView view;
    private final Editor editor;
    private final Projector projector;
    private final Screening screening;
    private Script script = Script.read("・");

    public StudioPresenter(Environment page, StudioView view) {
        this.page = page;
        this.view = view;
        editor = new Editor(
                page, view.editor(), "film", "film script", StockWork.draft(STOCK, view.editor()::inWords), this::read);
        projector = new Projector(
                page.clock(), script.film(), still -> view.screen().show(still, Caption.asWritten(still)), () -> {});
        screening = new Screening(page, view.screen(), projector);
    }

    public void open() {
        page.visibility().onHidden(() -> screening.setAway(true));
        page.visibility().onShown(() -> screening.setAway(false));
        page.address().onFragmentChange(this::takeLink);
        load(script);
        editor.setOpen(true);
        takeLink();
    }

    /** The link has then done its work, and a reload must not put it over what has been written since. */
    private void takeLink() {
        String fragment = page.address().fragment();
        try {
            if (FilmLink.isOne(fragment)) {
                editor.shelf().open(FilmLink.scriptIn(page.address(), fragment));
                page.parameters().dropFragment();
            }
        } catch (Refusal cause) {
            page.notices().show(Message.badLink(cause));
        }
    }

    public Screening screening() {
        return screening;
    }

    public Editor editor() {
        return editor;
    }

    public Publishing publishing() {
        return new Publishing(
                page,
                "film",
                () -> editor.confirmUsable()
                        ? new ShareRequest(
                                FilmLink.fragmentOf(editor.text()),
                                "",
                                script.film().at(screening.position()).number())
                        : null);
    }

    public void watchInAddressBar() {
        if (editor.confirmUsable()) {
            String film = "../film/index.html" + FilmLink.fragmentOf(editor.text());
            // What could not be stored lives only as long as this page.
            if (page.store().hasSavedAll()) {
                page.address().visit(film);
            } else {
                page.address().openBeside(film);
            }
        }
    }

    public List<StockWork> samples() {
        return StockWork.all(STOCK, view.editor()::inWords);
    }

    public void startFrom(StockWork sample) {
        editor.shelf().open(sample.text(view.editor()::inWords));
        screening.seek(0);
    }

    /** The author is at this place in the text, and is shown what it makes. */
    public void followCaret(int offset) {
        String before =
                editor.text().substring(0, Math.min(offset, editor.text().length()));
        Script.Part part = script.partAt(TextInput.lines(before).size());
        int frame = script.film().at(screening.position()).number();
        boolean single = part.endFrame() - part.firstFrame() == 1;
        if ((frame < part.firstFrame() || frame >= part.endFrame()) && !(single && screening.isWanted())) {
            screening.seek(script.film().still(part.firstFrame()).start());
        }
    }

    private void read(String text) {
        load(Script.read(text));
        editor.report(
                Message.of("studio.status", script.film().frameCount(), Figures.decimal(screening.length() / 100, 1)),
                Editor.Standing.GOOD);
    }

    private void load(Script next) {
        script = next;
        projector.load(next.film());
        view.load(next.film());
        screening.startAt(Math.min(screening.position(), screening.length() - 1));
    }
}
