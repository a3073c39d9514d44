package masume.mines.presenter.learn;

import java.util.List;
import java.util.function.Consumer;
import masume.mines.Cell;
import masume.mines.presenter.table.Gesture;
import masume.mines.presenter.table.HintWording;
import masume.mines.presenter.table.Marks;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Hint;
import masume.mines.solver.hint.Counterexample;
import masume.mines.solver.hint.Hinter;
import masume.mines.solver.hint.Reason;
import masume.page.Environment;
import masume.page.daily.PuzzleEvent;
import masume.page.message.Message;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** One reader's go at one puzzle: it judges each answer, and shows why. */
final class Quiz {
    enum Purpose {
        /** A mistake gets help, and so the puzzle no longer counts as solved. */
        LESSON,
        /** A mistake is shown no layout, which would give the other answers away. */
        DAILY,
        OTHER
    }

    private final Environment page;
    private final LearnView view;
    private final TableView table;
    private final Slices slices;
    private final Judge judge;
    private final Purpose purpose;
    private final Consumer<PuzzleEvent> listener;
    private final Ask ask;
    private final int[] cells;

    /** Where all that is certain is asked for, the cells found so far. Otherwise the reader's own flags. */
    private final boolean[] marked;

    private boolean solved;
    private boolean showsMistake;
    private boolean showsWhere;
    private int mistakes;
    private int lastWrong;
    private int found;
    private double startedAt = -1;

    Quiz(
            Environment page,
            LearnView view,
            Slices slices,
            Judge judge,
            Purpose purpose,
            Consumer<PuzzleEvent> listener) {
        this.purpose = purpose;
        this.listener = listener;
        this.page = page;
        this.view = view;
        this.slices = slices;
        this.judge = judge;
        table = view.table();
        ask = judge.puzzle().ask();
        cells = judge.position().grid().cells();
        marked = new boolean[judge.position().grid().capacity()];
        goOn();
    }

    Quiz anew() {
        return new Quiz(page, view, slices, judge, purpose, listener);
    }

    /** A wrong answer's layout is on the table. */
    boolean showsMistake() {
        return showsMistake;
    }

    boolean isSolved() {
        return solved;
    }

    /** Takes a wrong answer's layout off the table. */
    void goOn() {
        slices.cancel();
        draw(face());
        view.showVerdict(null, ask == Ask.ALL ? Message.of("learn.how-all") : null);
        view.showScreen(LearnView.Screen.ASKING);
        showsMistake = false;
        showsWhere = false;
        if (mistakes > 0 && purpose == Purpose.LESSON && !judge.needsGuess() && found < judge.answers()) {
            nudge();
        }
    }

    private void nudge() {
        var hinter = new Hinter(judge.position(), cells[0]);
        slices.run(hinter, () -> showWhere(hinter.hint()));
    }

    private void showWhere(Hint hint) {
        for (int number : hint.numbers()) {
            table.highlight(number, TableView.Highlight.NUMBER);
        }
        view.showVerdict(null, HintWording.ofNudge(hint));
    }

    /** The first shows where to look, and the second says why. */
    void hint() {
        if (solved || judge.needsGuess() || judge.answers() == 0) {
            return;
        }
        boolean explains = showsWhere;
        goOn();
        listener.accept(PuzzleEvent.HELP);
        Hint hint = judge.plainestAnswer(cell -> marked[cell]);
        showsWhere = true;
        if (explains) {
            Marks.show(hint, table);
            view.showVerdict(null, HintWording.of(hint));
        } else {
            showWhere(hint);
        }
    }

    void on(Gesture gesture, int cell) {
        if (solved || gesture == Gesture.CHORD || !judge.isInQuestion(cell)) {
            return;
        }
        boolean flags = gesture == Gesture.FLAG;
        if (flags && (ask == Ask.SAFE || ask == Ask.GUESS)) {
            marked[cell] = !marked[cell];
            goOn();
        } else if (!marked[cell]) {
            answer(cell, ask == Ask.MINE || flags || (ask == Ask.ALL && view.isFlagMode()));
        }
    }

    private void answer(int cell, boolean saysMine) {
        if (startedAt < 0) {
            startedAt = page.clock().now();
            page.embeddingPage().started();
        }
        if (!judge.isAnswer(cell) || saysMine != (judge.chance(cell) == 1)) {
            // A double tap is one mistake.
            if (!showsMistake || cell != lastWrong) {
                mistakes++;
                listener.accept(PuzzleEvent.SLIP);
            }
            lastWrong = cell;
            var example = new Counterexample(judge.position(), cell, !saysMine);
            slices.run(example, () -> showWrong(cell, saysMine, example.mines()));
        } else if (ask == Ask.ALL) {
            find(cell);
        } else if (judge.needsGuess()) {
            showBestGuess(cell);
        } else {
            var reason = new Reason(judge.position(), cell, saysMine);
            slices.run(reason, () -> {
                draw(new PuzzleFace(judge.puzzle()));
                Marks.show(reason.hint(), table);
                showRight(HintWording.of(reason.hint()));
            });
        }
    }

    private void find(int cell) {
        marked[cell] = true;
        found++;
        goOn();
        if (found == judge.answers()) {
            showRight(Message.of("learn.right.all"));
        }
    }

    private void showBestGuess(int best) {
        draw(new PuzzleFace(judge.puzzle()));
        PuzzlePage.showOdds(judge, table);
        table.highlight(best, TableView.Highlight.NUMBER);
        showRight(Message.of(
                judge.isSafest(best) ? "learn.right.safest" : "learn.right.telling",
                Marks.percent(judge.chance(best))));
    }

    private void showRight(Message reason) {
        solved = true;
        view.showVerdict(Message.of("learn.right"), reason);
        view.showScreen(LearnView.Screen.RIGHT);
        if (mistakes == 0 || purpose != Purpose.LESSON) {
            listener.accept(PuzzleEvent.SOLVED);
        }
        page.embeddingPage().ended(true, mistakes, (int) (page.clock().now() - startedAt));
    }

    private void showWrong(int answer, boolean saysMine, boolean @Nullable [] mines) {
        boolean showsLayout = purpose != Purpose.DAILY;
        if (showsLayout) {
            layOut(mines, answer);
        } else {
            draw(face());
        }
        table.highlight(answer, TableView.Highlight.NUMBER);
        showsMistake = true;
        Message why = whyWrong(judge.chance(answer));
        if (showsLayout && !judge.needsGuess()) {
            why = Message.of("site.two-sentences", why, Message.of(saysMine ? "learn.wrong.mine" : "learn.wrong.safe"));
        }
        view.showVerdict(
                Message.of("learn.wrong"),
                judge.answers() > 0 ? why : Message.of("site.two-sentences", why, Message.of("learn.no-answer")));
        view.showScreen(LearnView.Screen.WRONG);
    }

    private void layOut(boolean @Nullable [] mines, int answer) {
        var face = new PuzzleFace(judge.puzzle());
        for (int cell : cells) {
            if (mines != null && mines[cell] && judge.isInQuestion(cell)) {
                face.layOver(cell, cell == answer ? PuzzleFace.EXPLODED : Cell.MINE);
            }
        }
        face.showOn(table);
    }

    private Message whyWrong(double chance) {
        return judge.needsGuess()
                ? Message.of("learn.wrong.guess", Marks.percent(chance))
                : Message.of(
                        chance == 1
                                ? "learn.wrong.is-mine"
                                : chance == 0 ? "learn.wrong.is-safe" : "learn.wrong.either");
    }

    private PuzzleFace face() {
        var face = new PuzzleFace(judge.puzzle());
        for (int cell : cells) {
            if (marked[cell] && (ask != Ask.ALL || judge.chance(cell) == 1)) {
                face.layOver(cell, Cell.FLAGGED);
            }
        }
        return face;
    }

    private void draw(PuzzleFace face) {
        face.showOn(table);
        List<Message> facts = PuzzlePage.factsOf(judge.puzzle());
        if (ask == Ask.ALL) {
            facts.add(Message.of("learn.found", found, judge.answers()));
            for (int cell : cells) {
                if (marked[cell] && judge.chance(cell) == 0) {
                    table.highlight(cell, TableView.Highlight.SAFE);
                }
            }
        }
        view.showFacts(facts);
    }

    /** With its task, even where that is the usual one. */
    String asText() {
        Puzzle puzzle = judge.puzzle();
        return (puzzle.ask() == Ask.SAFE ? "ask: safe\n" : "") + puzzle.lines();
    }
}
