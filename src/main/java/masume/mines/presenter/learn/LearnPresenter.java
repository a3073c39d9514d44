package masume.mines.presenter.learn;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.files.Imported;
import masume.mines.presenter.Importing;
import masume.mines.presenter.review.ReviewPresenter;
import masume.mines.presenter.table.Gesture;
import masume.mines.solver.hint.Idea;
import masume.page.Environment;
import masume.page.address.Links;
import masume.page.daily.Today;
import masume.page.editor.Publishing;
import masume.page.editor.Route;
import masume.page.tab.ShareRequest;
import masume.page.time.Slices;
import masume.page.works.HostedWork;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** Leads between the menu, a lesson, a review, the analyser, a puzzle and the editor, as the fragment says. */
public final class LearnPresenter {
    private static final String MINES = "../mines/index.html";

    private final Environment page;
    private final LearnView view;
    private final Slices slices;
    private final PuzzleEditor editor;
    private final Route route;
    private final Lessons lessons;
    private final Examples examples;
    private final Positions positions;
    private final ReviewPresenter review;
    private final Importing importing;
    private final Today today;

    private @Nullable Quiz quiz;
    private @Nullable Analyser analyser;

    /** The fragment of the review from which the player has come to a puzzle or a lesson. */
    private @Nullable String wayBack;

    public LearnPresenter(Environment page, LearnView view) {
        this.page = page;
        this.view = view;
        slices = new Slices(page.clock());
        importing = new Importing(page);
        examples = new Examples(page, view);
        editor = new PuzzleEditor(page, view, slices);
        route = new Route(page, editor.text(), new Screens());
        today = new Today(page, "learn", route, view.today());
        positions = new Positions(page, view, slices, route, today, examples);
        lessons = new Lessons(page, view, slices, dealt -> quiz = dealt);
        review = new ReviewPresenter(page, view.review(), view.table(), route);
    }

    public void open() {
        showProgress();
        page.store().onOutsideChange(this::showProgress);
        route.start();
    }

    private void showProgress() {
        lessons.showProgress();
        examples.show();
    }

    public PuzzleEditor editor() {
        return editor;
    }

    public Route route() {
        return route;
    }

    public ReviewPresenter review() {
        return review;
    }

    public Today today() {
        return today;
    }

    public Publishing publishing() {
        return new Publishing(page, "learn", this::inSight);
    }

    private @Nullable ShareRequest inSight() {
        Idea lesson = lessons.current();
        String text = route.textInSight();
        String day = today.bookmark();
        if (text != null && day != null) {
            return new ShareRequest("#" + day, text, 0);
        }
        if (text != null) {
            return new ShareRequest(
                    "#" + Links.fragment(page.address(), analyser == null ? "text" : "analyse", text), "", 0);
        }
        if (lesson != null) {
            return new ShareRequest("#" + fragmentOf(lesson), quiz == null ? "" : quiz.asText(), 0);
        }
        String bookmark = review.bookmark();
        return bookmark == null ? null : new ShareRequest("#" + bookmark, review.moment(), 0);
    }

    private static String fragmentOf(Idea lesson) {
        return "lesson=" + TextInput.keyword(lesson);
    }

    public void on(Gesture gesture, int cell, double time) {
        if (route.isAtEditor()) {
            editor.on(gesture, cell);
        } else if (quiz != null) {
            quiz.on(gesture, cell);
        } else if (analyser != null) {
            analyser.explain(cell);
        } else {
            review.toMoveAt(cell);
        }
    }

    /** In a lesson, a puzzle gives way to a fresh one, except after a wrong answer. */
    public void again() {
        Idea lesson = lessons.current();
        if (lesson != null && lessons.isSecondTap()) {
            return;
        }
        if (quiz != null && !quiz.showsMistake() && lesson != null) {
            lessons.deal(lesson);
        } else if (quiz != null && quiz.isSolved()) {
            quiz = quiz.anew();
        } else if (quiz != null) {
            quiz.goOn();
        }
    }

    public void hint() {
        if (quiz != null) {
            quiz.hint();
        }
    }

    public List<StockWork> examples() {
        return examples.all();
    }

    public void ask(StockWork example) {
        route.go(fragmentOf(example.text(view.editor()::inWords)));
    }

    /** To the next of the host's works. */
    public void goOn() {
        HostedWork hosted = route.hosted();
        if (hosted != null) {
            hosted.goOn();
        }
    }

    public void learn(Idea idea) {
        leaveFor(fragmentOf(idea));
    }

    /** The first lesson that is not learnt. */
    public void learnNext() {
        Idea next = lessons.course().next();
        if (next != null) {
            learn(next);
        }
    }

    /** After the last comes the menu. */
    public void nextLesson() {
        Idea lesson = lessons.current();
        if (lesson == null || lesson.ordinal() + 1 == Idea.values().length) {
            route.toMenu();
        } else {
            learn(Idea.values()[lesson.ordinal() + 1]);
        }
    }

    /** A game on the kind of board that calls for what the lesson teaches. */
    public void playAfterLesson() {
        Idea lesson = lessons.current();
        if (lesson != null) {
            String kind = switch (lesson) {
                case NUMBER, SATISFIED -> "easy";
                case SEVERAL, COUNTING -> "hard";
                case GUESS -> "0";
                default -> "medium";
            };
            page.address().visit(MINES + "?noguess=" + kind);
        }
    }

    /** A board is for playing, on the game's own page. */
    public void openImported(byte[] file, CharSequence text) {
        importing.open(file, text, imported -> {
            String fragment = Importing.fragmentFor(imported, page.address());
            if (imported.kind() == Imported.Kind.BOARD) {
                page.visit(MINES + "#" + fragment);
            } else {
                route.go(fragment);
            }
        });
    }

    public void playSameBoard() {
        if (review.isOpen()) {
            page.address().visit(MINES + "#board=" + review.game());
        }
    }

    public void tryMoment() {
        review.withPosition(text -> leaveFor(fragmentOf(text)));
    }

    /** The moment of a review, the draft, or the puzzle in sight. */
    public void analyse() {
        String text = review.isOpen() ? null : route.textInSight();
        if (text == null) {
            review.withPosition(this::analyse);
        } else {
            analyse(text);
        }
    }

    private void analyse(String text) {
        leaveFor(Links.fragment(page.address(), "analyse", text));
    }

    private void leaveFor(String fragment) {
        String bookmark = review.bookmark();
        wayBack = bookmark == null ? wayBack : bookmark;
        route.go(fragment);
    }

    public void backToReview() {
        route.go(wayBack == null ? "" : wayBack);
    }

    private String fragmentOf(String text) {
        return Links.fragment(page.address(), "text", text);
    }

    /** Tells whether it names anything. */
    private boolean showWithoutGame(String fragment) {
        String lesson = Links.textIn(page.address(), fragment, "lesson");
        String position = Links.textIn(page.address(), fragment, "analyse");
        String puzzle = Links.textIn(page.address(), fragment, "text");
        if (position != null) {
            positions.analyse(position, ready -> analyser = ready);
        } else if (puzzle != null) {
            positions.pose(puzzle, posed -> quiz = posed);
        } else if (today.open(fragment)) {
            positions.poseTodays(posed -> quiz = posed);
        } else if (lesson != null) {
            lessons.open(ideaNamed(lesson));
        } else {
            view.showScreen(route.isAtEditor() ? LearnView.Screen.EDITING : LearnView.Screen.MENU);
            return false;
        }
        return true;
    }

    private static Idea ideaNamed(String name) {
        Idea idea = TextInput.constant(name, Idea.values());
        if (idea == null) {
            throw new Refusal("learn.bad.lesson", TextInput.quote(name));
        }
        return idea;
    }

    private final class Screens implements Route.Screens {
        @Override
        public void leave() {
            slices.cancel();
            review.close();
            view.expectReview(false);
            lessons.close();
            today.close();
            quiz = null;
            analyser = null;
        }

        @Override
        public boolean open(String fragment) {
            CharSequence game = page.parameters().fragment("review");
            wayBack = game != null || fragment.length() <= 1 ? null : wayBack;
            view.offerWayBackToReview(wayBack != null);
            view.showHosted(route.hosted() != null);
            if (game == null) {
                return showWithoutGame(fragment);
            }
            // The menu stays while a long game is worked through, and if that is stopped or refused.
            showMenu();
            view.expectReview(true);
            review.open(game, () -> view.showScreen(LearnView.Screen.REVIEW));
            return true;
        }

        @Override
        public void showMenu() {
            view.expectReview(false);
            view.showScreen(LearnView.Screen.MENU);
        }

        @Override
        public void drawMenu() {
            view.drawMenu();
        }

        @Override
        public String fragmentOf(String text) {
            return LearnPresenter.this.fragmentOf(text);
        }
    }
}
