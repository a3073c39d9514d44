package masume.mines.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.core.Work;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import org.jspecify.annotations.Nullable;

/**
 * Plays a game again, and has each move judged. It keeps a few numbers for each, and nothing of the reasons. A game that
 * would take too long has some of its moves skipped, spread over all of it.
 */
public final class Review implements Work {
    private static final int MOST_TO_PRACTISE = 3;
    private static final int MOST_MILLIS = 8000;
    private static final int MOST_MILLIS_FOR_A_MOVE = 1000;

    /** Less than a hint may take, as a browser lets the garbage of several counts pile up. */
    private static final int MOST_MEGABYTES_FOR_A_MOVE = 20;

    private static final int GLANCES_PER_STEP = 200;

    private final List<Finding> findings = new ArrayList<>();
    private final List<Integer> missedSteps = new ArrayList<>();
    private final int[] missed = new int[Idea.values().length];
    private final MinesGame whole;
    private final MinesGame game;
    private final Layout layout;
    private final Pace pace;

    /** Perhaps of an earlier position, which spares most moves a count of their own. */
    private Analysis analysis;

    private int analysedOpenCells;
    private @Nullable MoveJudge judge;
    private double spent;
    private double spentBeforeMove;

    /** The game must have begun. */
    public Review(MinesGame whole) {
        this.whole = whole;
        game = whole.rewound(0);
        layout = requireNonNull(whole.field().layout());
        pace = new Pace(whole);
        analysis = new Analysis(Position.of(game));
    }

    /** The last step has taken so long. A review that is never told takes all the time that it needs. */
    public void spend(double millis) {
        spent += millis;
    }

    @Override
    public boolean step() {
        MoveJudge working = judge;
        if (working != null && (!working.step() || hasCostTooMuch())) {
            Idea idea = working.missed();
            if (idea != null) {
                missed[idea.ordinal()]++;
            }
            if (working.showsMissedStep()) {
                missedSteps.add(
                        working.finding().grade() == Finding.Grade.NEEDLESS ? 0 : missedSteps.size(), findings.size());
            }
            judge = null;
            note(working.finding());
        }
        for (int i = 0; i < GLANCES_PER_STEP && judge == null && findings.size() < whole.clicks(); i++) {
            begin(findings.size());
        }
        return findings.size() < whole.clicks();
    }

    @Override
    public int percent() {
        return 100 * findings.size() / whole.clicks();
    }

    private void begin(int index) {
        Move move = whole.move(index);
        Finding glance = MoveJudge.atAGlance(game, layout, move, analysis);
        if ((glance != null && !pace.isPauseBefore(index)) || !hasTimeFor(index)) {
            note(requireNonNullElse(glance, Finding.Plain.SKIPPED));
            return;
        }
        if (analysedOpenCells != game.field().openCells()) {
            analysedOpenCells = game.field().openCells();
            analysis = new Analysis(Position.of(game));
        }
        spentBeforeMove = spent;
        judge = new MoveJudge(game, layout, move, analysis, pace.isPauseBefore(index));
    }

    /** A quarter of the time is there from the start, and the rest comes with the moves. The last one matters most. */
    private boolean hasTimeFor(int index) {
        return index == whole.clicks() - 1 || spent < MOST_MILLIS * (0.25 + 0.75 * index / whole.clicks());
    }

    private boolean hasCostTooMuch() {
        return spent - spentBeforeMove > MOST_MILLIS_FOR_A_MOVE
                || analysis.odds().megabytes() > MOST_MEGABYTES_FOR_A_MOVE;
    }

    private void note(Finding finding) {
        game.apply(whole.move(findings.size()));
        findings.add(finding);
    }

    public MinesGame game() {
        return whole;
    }

    public Pace pace() {
        return pace;
    }

    /** The work must be done, as for all that follows. */
    public Finding finding(int move) {
        return findings.get(move);
    }

    public int count(Finding.Grade grade) {
        int count = 0;
        for (Finding finding : findings) {
            count += finding.grade() == grade ? 1 : 0;
        }
        return count;
    }

    /** The ideas that were missed most often. */
    public List<Idea> toPractise() {
        Idea[] ideas = Idea.values();
        int[] left = missed.clone();
        var chosen = new ArrayList<Idea>();
        while (chosen.size() < MOST_TO_PRACTISE) {
            int most = 0;
            for (int i = 1; i < ideas.length; i++) {
                most = left[i] > left[most] ? i : most;
            }
            if (left[most] == 0) {
                break;
            }
            left[most] = 0;
            chosen.add(ideas[most]);
        }
        return chosen;
    }

    /** The moves at which a step was missed: the needless guesses from the last back, and then the pauses on a pattern. */
    public List<Integer> missedSteps() {
        return missedSteps;
    }
}
