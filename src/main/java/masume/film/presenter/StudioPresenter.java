package masume.film.presenter;

import masume.core.Figures;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.film.script.Script;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Playable;
import masume.page.editor.Editor;
import masume.page.editor.Publishing;

/** Plays the draft while it is written. As long as that cannot be read, the last film that could goes on. */
public final class StudioPresenter implements Playable {
    private final Environment page;
    private final StudioView view;
    private final Editor editor;
    private Script script = Script.read("・");
    private Projector projector;
    private boolean wanted;
    private boolean hidden;
    private boolean held;

    public StudioPresenter(Environment page, StudioView view) {
        this.page = page;
        this.view = view;
        editor = new Editor(
                page, view.editor(), "film", "film script", Sample.FLIPBOOK.script(view.editor()), this::read);
        projector = projectorOf(script);
        wanted = !view.screen().prefersStillness();
    }

    public void open() {
        page.visibility().onHidden(() -> setHidden(true));
        page.visibility().onShown(() -> setHidden(false));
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
                editor.replace(FilmLink.scriptIn(page.address(), fragment));
                page.parameters().dropFragment();
            }
        } catch (Refusal cause) {
            page.notices().show(Message.of("site.bad-link").because(cause));
        }
    }

    public Editor editor() {
        return editor;
    }

    public Publishing publishing() {
        return new Publishing(page, () -> editor.confirmUsable() ? "film/" + FilmLink.fragmentOf(editor.text()) : null);
    }

    public void watchInAddressBar() {
        if (editor.confirmUsable()) {
            page.address().visit("../film/index.html" + FilmLink.fragmentOf(editor.text()));
        }
    }

    public void startFrom(Sample sample) {
        editor.replace(sample.script(view.editor()));
        seek(0);
    }

    /** The author is at this place in the text, and is shown what it makes. */
    public void followCaret(int offset) {
        String before =
                editor.text().substring(0, Math.min(offset, editor.text().length()));
        Script.Part part = script.partAt(TextInput.lines(before).size());
        int frame = script.film().at(position()).number();
        boolean single = part.endFrame() - part.firstFrame() == 1;
        if ((frame < part.firstFrame() || frame >= part.endFrame()) && !(single && wanted)) {
            seek(script.film().still(part.firstFrame()).start());
        }
    }

    private void read(String text) {
        load(Script.read(text));
        editor.report(
                Message.of("studio.status", script.film().frameCount(), Figures.decimal(length() / 100, 1)),
                Editor.Standing.GOOD);
    }

    private void load(Script next) {
        int position = position();
        projector.pause();
        script = next;
        projector = projectorOf(next);
        view.load(next.film());
        seek(position);
    }

    private Projector projectorOf(Script shown) {
        return new Projector(
                page.clock(), shown.film(), still -> view.screen().show(still, Caption.asWritten(still)), () -> {});
    }

    @Override
    public int length() {
        return script.film().millis();
    }

    @Override
    public int position() {
        return projector.position();
    }

    @Override
    public void toggle() {
        wanted = !wanted;
        update();
    }

    @Override
    public void seek(int millis) {
        projector.seek(Math.min(millis, length() - 1));
        update();
    }

    @Override
    public void step(int direction) {
        wanted = false;
        seek(script.film().beside(position(), direction).start());
    }

    @Override
    public void setHeld(boolean isHeld) {
        held = isHeld;
        update();
    }

    private void setHidden(boolean isHidden) {
        hidden = isHidden;
        update();
    }

    private void update() {
        boolean running = wanted && !hidden && !held;
        view.screen().showPlaying(running, wanted);
        projector.setPlaying(running);
    }
}
