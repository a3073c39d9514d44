package masume.mines.presenter.learn;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.presenter.TableTab;
import masume.mines.presenter.review.ReviewPresenter;
import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.hint.Idea;
import masume.page.FakeBrowser;
import masume.page.daily.FakeToday;
import masume.page.daily.Today;
import masume.page.editor.Editor;
import masume.page.editor.FakeEditorPanel;
import masume.page.message.Message;
import masume.page.works.Course;
import masume.page.works.StockWork;

/** The page of puzzles in a fake browser. */
public final class LearnTab extends TableTab implements LearnView {
    public final FakeEditorPanel panel = new FakeEditorPanel(this);
    public final FakeToday today = new FakeToday(this);
    final FakeLessons lessons = new FakeLessons();
    final FakeReview review = new FakeReview(this);
    public final LearnPresenter presenter;
    public Screen screen = Screen.MENU;
    final ReviewPresenter reviewing;
    public Grid grid;
    public Ask ask;
    public Idea offered;
    public boolean offersWayBack;
    public String question;
    public String occasion;
    public List<String> facts;
    public String verdict;
    public boolean flagMode;

    StockWork nextExample;

    private CellSource cells;

    public LearnTab(FakeBrowser browser, String path) {
        super(browser, path);
        presenter = new LearnPresenter(environment, this);
        reviewing = presenter.review();
        act(presenter::open);
    }

    /** With a slash between the lines. */
    static LearnTab asking(FakeBrowser browser, String query, String lines) {
        return new LearnTab(
                browser,
                "learn/" + query + "#text=" + URLEncoder.encode(lines.replace('/', '\n'), StandardCharsets.UTF_8));
    }

    LearnTab reload() {
        return new LearnTab(browser, closeForReload());
    }

    LearnTab press(Consumer<LearnPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    LearnTab click(int x, int y) {
        return press(page -> page.on(Gesture.CLICK, grid.cell(x, y), 0));
    }

    LearnTab flag(int x, int y) {
        return press(page -> page.on(Gesture.FLAG, grid.cell(x, y), 0));
    }

    /** Gives every answer that the puzzle asks for, with no slip. */
    public LearnTab answerRightly() {
        Judge judge = judge();
        for (int cell : grid.cells()) {
            if (judge.isAnswer(cell) && screen != Screen.RIGHT) {
                flagMode = judge.chance(cell) == 1;
                click(grid.x(cell), grid.y(cell));
            }
        }
        return this;
    }

    /** Picks a cell that is no answer, and goes back to the puzzle. */
    public LearnTab slip() {
        Judge judge = judge();
        int cell = IntStream.of(grid.cells())
                .filter(it -> judge.isInQuestion(it) && !judge.isAnswer(it))
                .findFirst()
                .orElseThrow();
        return click(grid.x(cell), grid.y(cell)).press(LearnPresenter::again);
    }

    Judge judge() {
        String total = facts.stream()
                .filter(fact -> fact.endsWith("in all"))
                .map(fact -> "mines: " + fact.replaceAll("\\D", "") + "\n")
                .findAny()
                .orElse("");
        var judge = new Judge(PuzzleText.read(
                "ask: " + ask + "\n" + total + board().replaceAll("[sm]", "?").replace('/', '\n')));
        judge.finish();
        return judge;
    }

    LearnTab type(String lines) {
        return press(page -> page.editor().text().type(lines.replace('/', '\n'), Editor.Typing.KEY));
    }

    LearnTab pick(byte[] file) {
        return press(page -> page.openImported(file, new String(file, StandardCharsets.UTF_8)));
    }

    String board() {
        return IntStream.range(0, grid.height()).mapToObj(this::row).collect(Collectors.joining("/"));
    }

    LearnTab back() {
        act(() -> address.back(1));
        return this;
    }

    int historyEntries() {
        return address.historyEntries;
    }

    /** A star is a mine, and X the one that was clicked. A covered cell that is marked is s if safe, and m if a mine. */
    String row(int y) {
        var row = new StringBuilder();
        for (int x = 0; x < grid.width(); x++) {
            Cell cell = cells.cell(grid.cell(x, y));
            Highlight look = highlights.get(grid.cell(x, y));
            if (cell.shown()) {
                row.append(cell.mine() ? (cell.open() ? 'X' : '*') : (char) ('0' + cell.count()));
            } else {
                row.append(
                        cell.mark() == Mark.FLAG
                                ? 'F'
                                : look == Highlight.SAFE ? 's' : look == Highlight.MINE ? 'm' : '?');
            }
        }
        return row.toString();
    }

    @Override
    public TableView table() {
        return this;
    }

    @Override
    public Editor.View editor() {
        return panel;
    }

    @Override
    public void showScreen(Screen shown) {
        screen = shown;
    }

    @Override
    public void drawMenu() {}

    @Override
    public void showHeading(Grid shown, Message words) {
        grid = shown;
        question = words(words);
    }

    @Override
    public void showAsk(Ask shown) {
        ask = shown;
    }

    @Override
    public Lessons.View lessons() {
        return lessons;
    }

    @Override
    public ReviewView review() {
        return review;
    }

    @Override
    public void expectReview(boolean expected) {}

    @Override
    public void offerLesson(Idea idea) {
        offered = idea;
    }

    @Override
    public void offerWayBackToReview(boolean shown) {
        offersWayBack = shown;
    }

    @Override
    public void showFacts(List<Message> shown) {
        facts = shown.stream().map(this::words).toList();
    }

    @Override
    public void showVerdict(Message headline, Message reason) {
        verdict = (words(headline) + " " + words(reason)).strip();
        offered = null;
    }

    @Override
    public boolean isFlagMode() {
        return flagMode;
    }

    @Override
    public char brush() {
        return '1';
    }

    @Override
    public void reset(Grid grid) {}

    @Override
    public void show(CellSource shown) {
        cells = shown;
    }

    @Override
    public void rippleFrom(int cell) {}

    @Override
    public void pointAt(int cell) {}

    @Override
    public void showExamples(Course<StockWork> course) {
        nextExample = course.next();
    }

    @Override
    public void showHosted(boolean hosted) {}

    @Override
    public Today.View today() {
        return today;
    }

    @Override
    public void showOccasion(Message title) {
        occasion = words(title);
    }
}
