package masume.mines.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import org.jspecify.annotations.Nullable;

/** Plays a game again, and judges each move by what the player could see then. */
public final class Review implements Work {
    private static final int MOST_TO_PRACTISE = 3;

    private final Stages stages = new Stages();
    private final List<Finding> findings = new ArrayList<>();
    private final @Nullable WayOut[] waysOn;
    private final MinesGame whole;
    private final MinesGame game;
    private final Grid grid;
    private final Pace pace;

    /** Perhaps of an earlier position. What was certain then still is, which spares most moves a count of their own. */
    private Analysis analysis;

    private int analysedOpenCells = -1;

    /** The game must have begun. */
    public Review(MinesGame whole) {
        this.whole = whole;
        game = whole.rewound(0);
        grid = game.field().grid();
        pace = new Pace(whole);
        waysOn = new WayOut[whole.clicks()];
        analysis = new Analysis(Position.of(game));
        note(Finding.Plain.FIRST);
    }

    @Override
    public boolean step() {
        if (!stages.step() && findings.size() < whole.clicks()) {
            begin(findings.size());
            return true;
        }
        return findings.size() < whole.clicks();
    }

    @Override
    public int percent() {
        return 100 * findings.size() / whole.clicks();
    }

    private void note(Finding finding) {
        game.apply(whole.move(findings.size()));
        findings.add(finding);
    }

    private void begin(int index) {
        Move move = whole.move(index);
        if (!pace.isPauseBefore(index)) {
            judge(move);
            return;
        }
        afterAnalysis(() -> {
            if (!hasSafeCell()) {
                judge(move);
                return;
            }
            var wayOn = new WayOut(Position.of(game), analysis, move.cell());
            waysOn[index] = wayOn;
            stages.next(wayOn, () -> judge(move));
        });
    }

    private void afterAnalysis(Runnable action) {
        if (analysedOpenCells != game.field().openCells()) {
            analysedOpenCells = game.field().openCells();
            analysis = new Analysis(Position.of(game));
        }
        stages.next(analysis, action);
    }

    private void judge(Move move) {
        if (move.kind().isMark()) {
            judgeMark(move.cell());
            return;
        }
        int riskiest = riskiestOpenedBy(move);
        if (riskiest < 0 || analysis.isSafe(riskiest)) {
            note(riskiest < 0 ? Finding.Plain.IDLE : Finding.Plain.SAFE);
        } else {
            afterAnalysis(() -> judgeOpening(riskiestOpenedBy(move)));
        }
    }

    private void judgeMark(int cell) {
        if (game.field().isOpen(cell) || game.cell(cell).mark() != Mark.NONE) {
            note(game.field().isOpen(cell) ? Finding.Plain.IDLE : Finding.Plain.TAKEN_BACK);
        } else if (!requireNonNull(game.field().layout()).isMine(cell)) {
            note(Finding.Plain.WRONG_FLAG);
        } else if (analysis.isMine(cell)) {
            note(Finding.Plain.PROVEN_FLAG);
        } else {
            afterAnalysis(() -> note(analysis.isMine(cell) ? Finding.Plain.PROVEN_FLAG : Finding.Plain.UNPROVEN_FLAG));
        }
    }

    /** Or -1 if the move opens nothing. A chance that is not known counts as the worst. */
    private int riskiestOpenedBy(Move move) {
        if (move.kind() == Move.Kind.OPEN) {
            return game.field().canOpen(move.cell()) ? move.cell() : -1;
        }
        int riskiest = -1;
        for (int offset : game.field().canChord(move.cell()) ? grid.around() : new int[0]) {
            int cell = move.cell() + offset;
            if (game.field().canOpen(cell) && (riskiest < 0 || riskOf(cell) > riskOf(riskiest))) {
                riskiest = cell;
            }
        }
        return riskiest;
    }

    private double riskOf(int cell) {
        return Double.isNaN(analysis.chance(cell)) ? 2 : analysis.chance(cell);
    }

    private void judgeOpening(int cell) {
        double chance = analysis.chance(cell);
        if (chance == 0 || Double.isNaN(chance)) {
            note(chance == 0 ? Finding.Plain.SAFE : Finding.Plain.TOO_HARD);
        } else if (analysis.isToss(cell)) {
            note(Finding.Plain.TOSS);
        } else if (hasSafeCell()) {
            var wayOut = new WayOut(Position.of(game), analysis, cell);
            stages.next(
                    wayOut,
                    () -> note(new Finding.Needless(cell, chance, wayOut, chance == 1 ? plainMine(cell) : null)));
        } else if (analysis.outcome() == Analysis.Outcome.SOLVED) {
            note(new Finding.Forced(cell, chance, lowestChance()));
        } else {
            note(Finding.Plain.TOO_HARD);
        }
    }

    private @Nullable Reason plainMine(int cell) {
        var reason = new Reason(Position.of(game), cell, true);
        return reason.isSimple() ? reason : null;
    }

    private boolean hasSafeCell() {
        return lowestChance() == 0;
    }

    private double lowestChance() {
        double lowest = 1;
        for (int cell : grid.cells()) {
            lowest = game.field().isOpen(cell) ? lowest : Math.min(lowest, riskOf(cell));
        }
        return lowest;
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

    /** The simplest safe step during a pause before this move. Null if there was no pause, or no such step. */
    public @Nullable WayOut wayOn(int move) {
        return waysOn[move];
    }

    public int count(Finding.Grade grade) {
        int count = 0;
        for (Finding finding : findings) {
            count += finding.grade() == grade ? 1 : 0;
        }
        return count;
    }

    /** What the player missed or was slow to see at this move, if anything. Nobody is slow for want of a lesson on one number. */
    public @Nullable Idea missedAt(int move) {
        Finding finding = findings.get(move);
        WayOut wayOn = waysOn[move];
        if (finding instanceof Finding.Needless needless) {
            return needless.missed();
        } else if (finding instanceof Finding.Forced forced) {
            return forced.wasPoor() ? Idea.GUESS : null;
        }
        return wayOn == null || wayOn.idea().takesOneNumber() ? null : wayOn.idea();
    }

    /** The ideas that were missed most often. */
    public List<Idea> toPractise() {
        Idea[] ideas = Idea.values();
        int[] missed = new int[ideas.length];
        for (int move = 0; move < findings.size(); move++) {
            Idea idea = missedAt(move);
            if (idea != null) {
                missed[idea.ordinal()]++;
            }
        }
        var chosen = new ArrayList<Idea>();
        while (chosen.size() < MOST_TO_PRACTISE) {
            int most = 0;
            for (int i = 1; i < ideas.length; i++) {
                most = missed[i] > missed[most] ? i : most;
            }
            if (missed[most] == 0) {
                break;
            }
            missed[most] = 0;
            chosen.add(ideas[most]);
        }
        return chosen;
    }
}
