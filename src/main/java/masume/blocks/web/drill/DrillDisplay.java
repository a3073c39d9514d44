package masume.blocks.web.drill;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.presenter.drill.DrillPresenter;
import masume.blocks.presenter.drill.DrillView;
import masume.blocks.presenter.drill.Practice;
import masume.blocks.presenter.drill.RatePresenter;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.figure.DrillFigure;
import masume.blocks.solver.SpinDealer;
import masume.blocks.web.FieldView;
import masume.browser.Dom;
import masume.browser.InputGuard;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.EditorPanel;
import masume.browser.widget.Keys;
import masume.browser.widget.MenuEntry;
import masume.browser.widget.TodayPanel;
import masume.core.TextInput;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The whole page: the menu, the field with its buttons, and the editor's tools. */
final class DrillDisplay implements DrillView {
    private static final int PREVIEWS = 5;

    /** On a phone, the editor shows only so many rows until the top one of them is used. */
    private static final int LOW_ROWS = 10;

    private final Root root;
    private final FieldView field;
    private final EditorPanel panel;
    private final DrillForm form;
    private final RatePanel rate;
    private final TodayPanel today;
    private List<StockWork> menu = List.of();
    private Runnable redraw = () -> {};
    private Screen shown = Screen.MENU;

    DrillDisplay(Root root) {
        this.root = root;
        field = new FieldView(root.within("game"), () -> redraw.run());
        panel = new EditorPanel(root);
        form = new DrillForm(root);
        rate = new RatePanel(root);
        today = new TodayPanel(root);
    }

    void connect(DrillPresenter presenter) {
        redraw = presenter::redraw;
        // The field gives way to a title of several lines.
        HTMLElement title = root.part("title");
        Dom.onResize(title, () -> root.element().setAttribute("style", "--title:" + title.getOffsetHeight() + "px"));
        listDrills(presenter);
        new Dialogs(root).onClose(() -> root.focus("well"));
        HTMLInputElement pasted = root.input("pasted");
        root.onClick("open-pasted", () -> presenter.openPasted(pasted.getValue()));
        Keys.onEnter(pasted, () -> presenter.openPasted(pasted.getValue()));
        Dom.onWindow("paste", event -> {
            if (shown != Screen.EDITING) {
                presenter.openPasted(Dom.pastedText(event));
            }
        });
        root.onClick("go-on", presenter::playNext);
        root.onClick("make", presenter.route()::edit);
        root.onClick("edit", presenter.route()::edit);
        root.onClick("keep", presenter::keepSolution);
        root.onClick("to-menu", presenter.route()::toMenu);
        root.onClick("copy-fumen", presenter::copyFumen);
        onPlayButton("try", presenter.route()::tryDraft);
        onPlayButton("next-drill", presenter::nextDrill);
        panel.connect(presenter.editor().text(), presenter.publishing());
        form.connect(presenter.editor());
        rate.connect(presenter.editor());
        today.connect(presenter.today(), () -> {
            Dom.mark(root.element(), "data-from-menu", true);
            root.focus("well");
        });
        connect(presenter.practice());
    }

    private void listDrills(DrillPresenter presenter) {
        menu = presenter.menu();
        var lists = new HashMap<String, HTMLElement>();
        for (StockWork drill : menu) {
            HTMLElement list = lists.computeIfAbsent(drill.collection(), name -> addList(drill.collectionTitle()));
            addEntry(list, drill.name(), drill.title(), () -> presenter.play(drill));
        }
        if (!menu.isEmpty()) {
            HTMLElement list = addList(Message.of("drill.spins.name"));
            for (int grade = 1; grade <= SpinDealer.GRADES; grade++) {
                int chosen = grade;
                addEntry(
                        list,
                        "spins-" + grade,
                        Message.of("drill.spins.title." + grade),
                        () -> presenter.playSpins(chosen));
            }
        }
    }

    private HTMLElement addList(Message title) {
        Texts.append(Dom.append(root.part("stock"), "h2", ""), title);
        return Dom.append(root.part("stock"), "div", "examples");
    }

    private void addEntry(HTMLElement list, String name, Message title, Runnable play) {
        HTMLElement button = MenuEntry.append(list, title);
        button.setAttribute("data-part", name);
        Dom.onClick(button, () -> {
            Dom.mark(root.element(), "data-from-menu", true);
            play.run();
        });
    }

    private void connect(Practice practice) {
        onPlayButton("undo", practice::undo);
        onPlayButton("redo", practice::redo);
        onPlayButton("retry", practice::retry);
        onPlayButton("again", practice::retry);
        onPlayButton("hint", practice::hint);
        onPlayButton("show-pages", practice::showPages);
        onPlayButton("close-pages", practice::closePages);
        onPlayButton("page-before", () -> practice.turnPage(-1));
        onPlayButton("page-after", () -> practice.turnPage(1));
        Keys.onUndo(practice::wantsKeys, practice::undo);
        Keys.onRedo(practice::wantsKeys, practice::redo);
    }

    /** It must not keep the focus, or Space would press it again in place of dropping a piece. */
    private void onPlayButton(String name, Runnable action) {
        root.onClick(name, () -> {
            action.run();
            root.focus("well");
        });
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void usePatterns(boolean used) {
        field.usePatterns(used);
        redraw.run();
    }

    @Override
    public void showScreen(Screen screen) {
        if (screen != shown && (screen == Screen.SOLVED || screen == Screen.FAILED)) {
            InputGuard.protect(root.part("outcome"));
        }
        if (screen != shown && (shown == Screen.MENU || screen == Screen.EDITING)) {
            Dom.scrollToTop();
        }
        shown = screen;
        root.setState(TextInput.keyword(screen));
        root.rescueFocus(screen == Screen.MENU ? "make" : "well");
    }

    @Override
    public void showHosted(boolean hosted) {
        Dom.mark(root.element(), "data-hosted", hosted);
    }

    @Override
    public void drawMenu() {
        for (StockWork drill : menu) {
            MenuEntry.draw(root.part(drill.name()), new DrillFigure(DrillText.read(drill.text(Texts::get))).draw(0));
        }
        for (int grade = 1; grade <= SpinDealer.GRADES && !menu.isEmpty(); grade++) {
            MenuEntry.draw(root.part("spins-" + grade), new DrillFigure(DrillPresenter.sampleOfSpins(grade)).draw(0));
        }
    }

    @Override
    public void showProgress(Course<StockWork> course) {
        course.show((drill, standing) -> MenuEntry.mark(root.part(drill.name()), standing));
        StockWork next = course.next();
        MenuEntry.offer(root, next == null ? null : next.title());
    }

    @Override
    public void showTitle(Message title) {
        root.text("title", title);
    }

    @Override
    public void showNote(Message note) {
        if (!root.part("note").getTextContent().equals(Texts.in("ja", note) + Texts.in("en", note))) {
            root.text("note", note);
        }
    }

    @Override
    public void showOutcome(Message outcome) {
        root.text("ending", outcome);
    }

    @Override
    public void offer(Button button, boolean offered) {
        root.enable(TextInput.keyword(button), offered);
    }

    @Override
    public void showPager(@Nullable String place) {
        Dom.mark(root.element(), "data-paging", place != null);
        root.text("page", place == null ? "" : place);
    }

    @Override
    public void draw(Game game, Effects effects, @Nullable Field shape) {
        // The next piece is of no interest once the goal is reached.
        if (shown == Screen.SOLVED && !effects.isActive()) {
            field.drawStill(game.field());
        } else {
            field.drawField(game, effects);
        }
        field.drawPreviews(game);
        drawShape(shape, game.field());
    }

    private void drawShape(@Nullable Field shape, Field built) {
        for (int cell = 0; shape != null && cell < Field.WIDTH * Field.VISIBLE_ROWS; cell++) {
            int x = cell % Field.WIDTH;
            int y = cell / Field.WIDTH;
            if (shape.tile(x, y) != Tile.EMPTY && built.tile(x, y) == Tile.EMPTY) {
                field.drawDot(x, y, shape.tile(x, y));
            }
        }
    }

    @Override
    public void draw(DiagramPage page, @Nullable Piece moving) {
        field.drawStill(page.field());
        field.drawPreviews(null);
        if (moving != null) {
            field.drawPiece(requireNonNull(page.piece()), true);
            field.drawPiece(moving, false);
        }
    }

    @Override
    public void drawDraft(Drill drill, int index) {
        Start start = drill.start();
        DiagramPage page = drill.ownPages().get(index);
        var upcoming = new ArrayList<Shape>();
        for (int i = 0; i < Math.min(PREVIEWS, start.queue().size()); i++) {
            upcoming.add(start.queue().get(i));
        }
        Piece piece = page.piece();
        int height = Math.max(page.field().height(), piece == null ? 0 : piece.top());
        Dom.mark(root.element(), "data-low-field", height < LOW_ROWS);
        field.drawStill(page.field());
        field.drawPreviews(upcoming, start.held(), true);
        drawShape(drill.shape(), page.field());
        if (piece != null) {
            field.drawPiece(piece, true);
        }
        form.show(drill, index);
    }

    @Override
    public void showFieldsRefused(boolean refused) {
        root.show("no-piece", refused);
    }

    @Override
    public Tile brush() {
        return root.chosen("brush", Tile.values());
    }

    @Override
    public RatePresenter.View rate() {
        return rate;
    }

    @Override
    public void showVaried(boolean varied) {
        root.text("again", Message.of(varied ? "drill.another" : "drill.retry"));
        root.part("again").setClassName(varied ? "primary" : "");
        root.part("next-drill").setClassName(varied ? "" : "primary");
    }

    @Override
    public Today.View today() {
        return today;
    }
}
