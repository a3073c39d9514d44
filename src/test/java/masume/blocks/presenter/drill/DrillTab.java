package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Tile;
import masume.blocks.drill.DiagramPage;
import masume.blocks.drill.Drill;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.effects.Effects;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.daily.FakeToday;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.editor.FakeEditorPanel;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;

/** The page of drills in a fake browser. */
public final class DrillTab extends FakePage implements DrillView {
    public final FakeEditorPanel panel = new FakeEditorPanel(this);
    public final FakeToday today = new FakeToday(this);
    public final Set<Button> offered = new HashSet<>();
    public final Set<StockWork> solved = new HashSet<>();
    public final DrillPresenter presenter;
    public Screen screen;
    public boolean fieldsRefused;
    public Game game;
    public String title;
    public String note;
    public String outcome;
    public String pager;
    public Piece moving;
    public DiagramPage diagram;
    public String rate;
    public RatePresenter.Page listed;
    public Field dots;

    public DrillTab(FakeBrowser browser, String path) {
        super(browser, path);
        presenter = new DrillPresenter(environment, this);
        press(DrillPresenter::open);
    }

    /** With a slash between the lines. */
    static DrillTab playing(FakeBrowser browser, String lines) {
        return new DrillTab(
                browser, "drill/#text=" + URLEncoder.encode(lines.replace('/', '\n'), StandardCharsets.UTF_8));
    }

    DrillTab reload() {
        return new DrillTab(browser, closeForReload());
    }

    /** And lets a frame be drawn. */
    DrillTab press(Consumer<DrillPresenter> button) {
        act(() -> button.accept(presenter));
        browser.pass(20);
        return this;
    }

    DrillTab type(String lines) {
        return press(page -> page.editor().text().type(lines.replace('/', '\n'), Editor.Typing.KEY));
    }

    DrillTab holdDown(Action action, int millis) {
        act(() -> presenter.practice().press(action, environment.clock().now()));
        browser.pass(millis);
        return press(page -> page.practice().release(action, environment.clock().now()));
    }

    DrillTab tap(Action... actions) {
        for (Action action : actions) {
            holdDown(action, 0);
        }
        return this;
    }

    /** Presses Hint twice, and tells the place that it shows. */
    Piece hinted() {
        press(page -> page.practice().hint()).press(page -> page.practice().hint());
        for (int code = 0; code < 7 * 4 * 200; code++) {
            var piece = new Piece(Shape.values()[code % 7], code / 7 % 4, code / 28 % 10, code / 280);
            if (new Field().fits(piece) && new Field().with(piece).hasTilesOf(dots)) {
                return piece;
            }
        }
        throw new AssertionError(note);
    }

    public DrillTab solveByHints() {
        for (int pieces = 0; pieces < 20 && screen != Screen.SOLVED; pieces++) {
            place(hinted());
        }
        return this;
    }

    /** By the keys that a player would press. */
    DrillTab place(Piece place) {
        if (game.piece().shape() != place.shape()) {
            tap(Action.HOLD);
        }
        assertThat(game.piece().shape()).isEqualTo(place.shape());
        List<Routes.Step> route = Routes.between(game.piece(), place, Spin.FULL, game.field(), false);
        for (Routes.Step step : route.subList(1, route.size())) {
            do {
                tap(Action.valueOf(step.command().name()));
            } while (game.piece().y() > step.piece().y());
        }
        return tap(Action.HARD_DROP);
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void usePatterns(boolean used) {}

    @Override
    public void showScreen(Screen shown) {
        screen = shown;
    }

    @Override
    public void drawMenu() {}

    @Override
    public void showProgress(Course<StockWork> course) {
        course.show((drill, standing) -> mark(solved, drill, standing == Course.Standing.SOLVED));
    }

    @Override
    public void showTitle(Message shown) {
        title = words(shown);
    }

    @Override
    public void showNote(Message shown) {
        note = words(shown);
    }

    @Override
    public void showOutcome(Message shown) {
        outcome = words(shown);
    }

    @Override
    public void offer(Button button, boolean isOffered) {
        mark(offered, button, isOffered);
    }

    private static <T> void mark(Set<T> set, T member, boolean belongs) {
        if (belongs) {
            set.add(member);
        } else {
            set.remove(member);
        }
    }

    @Override
    public void showPager(String place) {
        pager = place;
    }

    @Override
    public void draw(Game shown, Effects effects, Field shape) {
        game = shown;
        dots = shape;
    }

    @Override
    public void draw(DiagramPage page, Piece piece) {
        diagram = page;
        moving = piece;
    }

    @Override
    public void drawDraft(Drill drill, int page) {
        diagram = drill.ownPages().get(page);
        pager = (page + 1) + " / " + drill.ownPages().size();
    }

    @Override
    public void showFieldsRefused(boolean refused) {
        fieldsRefused = refused;
    }

    @Override
    public Tile brush() {
        return Tile.GARBAGE;
    }

    @Override
    public void showHosted(boolean hosted) {}

    @Override
    public void showVaried(boolean varied) {}

    @Override
    public RatePresenter.View rate() {
        return new RatePresenter.View() {
            @Override
            public void showRate(Message result) {
                rate = words(result);
            }

            @Override
            public void showPage(RatePresenter.Page page) {
                listed = page;
            }
        };
    }

    @Override
    public Today.View today() {
        return today;
    }
}
