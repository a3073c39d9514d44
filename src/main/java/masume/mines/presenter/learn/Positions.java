package masume.mines.presenter.learn;

import java.util.function.Consumer;
import java.util.function.Supplier;
import masume.core.Day;
import masume.core.Stages;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.generate.DailyPosition;
import masume.page.Environment;
import masume.page.daily.PuzzleEvent;
import masume.page.daily.Today;
import masume.page.editor.Route;
import masume.page.time.Slices;

/** Has the solver judge a position's text, and then puts it on the page: as a puzzle, a day's too, or in the analyser. */
final class Positions {
    private final Environment page;
    private final LearnView view;
    private final Slices slices;
    private final Route route;
    private final Today today;
    private final Examples examples;

    Positions(Environment page, LearnView view, Slices slices, Route route, Today today, Examples examples) {
        this.page = page;
        this.view = view;
        this.slices = slices;
        this.route = route;
        this.today = today;
        this.examples = examples;
    }

    void analyse(String text, Consumer<Analyser> onReady) {
        route.noteWork(text);
        Puzzle read = PuzzleText.read(text);
        afterJudging(() -> Analyser.judgeOf(read), judge -> onReady.accept(new Analyser(view, slices, judge)));
    }

    void pose(String text, Consumer<Quiz> onReady) {
        route.noteWork(text);
        Puzzle read = PuzzleText.read(text);
        afterJudging(() -> new Judge(read), judge -> {
            PuzzlePage.present(judge.puzzle(), view);
            Quiz.Purpose purpose = today.bookmark() == null ? Quiz.Purpose.OTHER : Quiz.Purpose.DAILY;
            onReady.accept(new Quiz(page, view, slices, judge, purpose, event -> note(event, text)));
        });
    }

    /** The daily puzzle or the old mistake that the fragment has named. */
    void poseTodays(Consumer<Quiz> onReady) {
        view.showOccasion(today.title());
        today.withText(this::makeDaily, text -> pose(text, onReady));
    }

    private void makeDaily(Day day, Consumer<String> made) {
        var daily = new DailyPosition(day);
        slices.run(daily, () -> made.accept(Puzzle.of(daily.position(), Ask.ALL).lines()));
    }

    private void note(PuzzleEvent event, String text) {
        today.note(event);
        if (event == PuzzleEvent.SOLVED) {
            examples.noteSolved(text);
            route.noteSolved();
        }
    }

    /** On the largest board, setting the judge up is a step of its own. */
    private void afterJudging(Supplier<Judge> setUp, Consumer<Judge> action) {
        var stages = new Stages();
        stages.next(() -> false, () -> {
            Judge judge = setUp.get();
            stages.next(
                    judge,
                    () -> route.attempt(() -> {
                        judge.check();
                        action.accept(judge);
                    }));
        });
        slices.run(stages, () -> {});
    }
}
