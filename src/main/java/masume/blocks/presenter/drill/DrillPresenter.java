package masume.blocks.presenter.drill;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Piece;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.Fumen;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.solver.DailyDrill;
import masume.blocks.solver.QueueDealer;
import masume.blocks.solver.SpinDealer;
import masume.core.Day;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.daily.PuzzleEvent;
import masume.page.daily.Today;
import masume.page.editor.Publishing;
import masume.page.editor.Route;
import masume.page.message.Message;
import masume.page.storage.Setting;
import masume.page.tab.ShareRequest;
import masume.page.time.Slices;
import masume.page.works.Course;
import masume.page.works.HostedWork;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** Leads between the menu, a drill and the editor, as the fragment says. */
public final class DrillPresenter {
    private final Environment page;
    private final DrillView view;
    private final Practice practice;
    private final DrillEditor editor;
    private final Route route;
    private final Today today;
    private final Slices making;

    private final List<StockWork> menu;
    private @Nullable StockWork stock;

    public DrillPresenter(Environment page, DrillView view) {
        this.page = page;
        this.view = view;
        menu = StockWork.all(DrillLink.STOCK, view.editor()::inWords);
        practice = new Practice(page, view, new Tries());
        editor = new DrillEditor(page, view);
        route = new Route(page, editor.text(), new Screens());
        today = new Today(page, "drill", route, view.today());
        making = new Slices(page.clock());
    }

    public void open() {
        Setting<Boolean> patterns = Preferences.patternsIn(page.settings());
        patterns.onChange(() -> view.usePatterns(patterns.get()));
        view.usePatterns(patterns.get());
        page.store().onOutsideChange(this::showProgress);
        route.start();
    }

    public List<StockWork> menu() {
        return menu;
    }

    public Practice practice() {
        return practice;
    }

    public DrillEditor editor() {
        return editor;
    }

    public Route route() {
        return route;
    }

    public Today today() {
        return today;
    }

    public void redraw() {
        if (route.isAtEditor()) {
            editor.redraw();
        } else {
            practice.redraw();
        }
    }

    public Publishing publishing() {
        return new Publishing(page, "drill", () -> {
            String text = route.textInSight();
            if (text == null) {
                return null;
            }
            String day = today.bookmark();
            if (day != null) {
                return new ShareRequest("#" + day, text, 0);
            }
            String fragment = stock == null ? fragmentOf(text) : DrillLink.fragmentOf(stock);
            return new ShareRequest(
                    "#" + fragment, "", route.isAtEditor() ? editor.pageInSight() : practice.pageInSight());
        });
    }

    public void copyFumen() {
        String text = route.textInSight();
        if (text != null) {
            String given = Fumen.foundIn(text);
            try {
                page.sharing().copy(given != null ? given : Fumen.write(Fumen.readEither(text)));
            } catch (Refusal cause) {
                page.notices().show(Message.why(cause));
            }
        }
    }

    /** Something has been pasted into the menu's field, or onto the page. */
    public void openPasted(String text) {
        String fragment = Links.fragmentIn(text, DrillEditor.LINKS);
        if (fragment != null) {
            route.go(fragment);
            return;
        }
        try {
            if (!Fumen.isIn(text) && DrillText.read(text).start().field().height() == 0) {
                throw new Refusal("drill.bad.no-fumen");
            }
            Fumen.readEither(text);
            route.go(fragmentOf(text));
        } catch (Refusal cause) {
            route.complain(cause);
        }
    }

    public void play(StockWork chosen) {
        route.go(DrillLink.fragmentOf(chosen));
    }

    public void playSpins(int grade) {
        route.go(DrillLink.SPINS + "=" + grade);
    }

    /** Always the same, for the menu's figure. */
    public static Drill sampleOfSpins(int grade) {
        var dealer = new SpinDealer(grade, 1);
        dealer.finish();
        return dealer.dealt();
    }

    /** After the last comes the menu. */
    public void nextDrill() {
        HostedWork hosted = route.hosted();
        int next = stock == null ? menu.size() : menu.indexOf(stock) + 1;
        if (today.isOpen()) {
            today.goOn();
        } else if (hosted != null) {
            hosted.goOn();
        } else {
            route.go(next == menu.size() ? "" : DrillLink.fragmentOf(menu.get(next)));
        }
    }

    public void keepSolution() {
        List<Piece> solution = practice.placed();
        route.edit();
        editor.keep(solution);
    }

    private String fragmentOf(String text) {
        return DrillLink.fragmentOf(page.address(), text);
    }

    /** The first that is not solved. */
    public void playNext() {
        StockWork next = course().next();
        if (next != null) {
            play(next);
        }
    }

    private void showProgress() {
        view.showProgress(course());
    }

    private Course<StockWork> course() {
        return new Course<>(menu, drill -> page.settings().load("drill.solved." + drill.name(), text -> text) != null);
    }

    private void makeDaily(Day day, Consumer<String> made) {
        var daily = new DailyDrill(day);
        making.run(daily, () -> made.accept(DrillWriter.write(daily.drill())));
    }

    private void playToday(String text) {
        route.noteWork(text);
        Drill drill = DrillText.read(text);
        practice.open(new Practice.Task(
                today.title(),
                today.bookmark() == null ? Wording.ownTitle(drill) : Wording.piecesOf(drill),
                drill,
                null,
                false,
                true));
    }

    private int seed() {
        return requireNonNullElse(page.parameters().seed(), page.entropy().seed());
    }

    private final class Tries implements Practice.Listener {
        /** A drill that has been made for this try has no other text to be shared or edited as. */
        @Override
        public void onDealt(Drill drill) {
            if (DrillLink.gradeIn(page.address().fragment()) > 0) {
                route.noteWork(DrillWriter.write(drill));
            }
        }

        @Override
        public void on(PuzzleEvent event) {
            today.note(event);
            if (event == PuzzleEvent.SOLVED) {
                if (stock != null) {
                    page.settings().save("drill.solved." + stock.name(), 1, "on");
                }
                route.noteSolved();
            }
        }

        @Override
        public void goOn() {
            nextDrill();
        }
    }

    private final class Screens implements Route.Screens {
        @Override
        public void leave() {
            stock = null;
            practice.close();
            making.cancel();
            today.close();
            editor.stopWork();
            view.showHosted(false);
            view.showScreen(route.isAtEditor() ? DrillView.Screen.EDITING : DrillView.Screen.MENU);
            showProgress();
        }

        @Override
        public boolean open(String fragment) {
            stock = DrillLink.stockIn(fragment, view.editor()::inWords);
            String text = DrillLink.textIn(page.address(), fragment, view.editor()::inWords);
            int grade = DrillLink.gradeIn(fragment);
            if (grade > 0) {
                practice.open(new Practice.Task(
                        Message.of("drill.spins.title." + grade),
                        Message.of("drill.spins.tip." + grade),
                        null,
                        new SpinDealer(grade, seed()),
                        false,
                        false));
            } else if (today.open(fragment)) {
                today.withText(DrillPresenter.this::makeDaily, DrillPresenter.this::playToday);
            } else if (text != null) {
                route.noteWork(text);
                Drill drill = Fumen.readEither(text);
                boolean isListed = stock != null || route.hosted() != null;
                view.showHosted(route.hosted() != null);
                practice.open(new Practice.Task(
                        stock == null ? Wording.title(drill) : stock.title(),
                        stock == null ? null : stock.about(),
                        drill,
                        drill.varies() ? new QueueDealer(drill, seed()) : null,
                        !isListed && route.isDraft(text),
                        isListed));
                // Without a goal, it is there to be read.
                if (drill.aim().kind() == Aim.Kind.NONE) {
                    route.noteSolved();
                }
            }
            return grade > 0 || today.isOpen() || text != null;
        }

        @Override
        public void showMenu() {
            view.showScreen(DrillView.Screen.MENU);
        }

        @Override
        public void drawMenu() {
            view.drawMenu();
        }

        @Override
        public String fragmentOf(String text) {
            return DrillPresenter.this.fragmentOf(text);
        }
    }
}
