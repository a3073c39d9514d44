package masume.mines.review;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import masume.mines.Layout;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import org.jspecify.annotations.Nullable;

/** Judges one move by what the player could see before it. The end of a lost game and the review both ask this. */
public final class MoveJudge implements Work {
    private final Stages stages = new Stages();
    private final MinesGame before;
    private final Layout layout;
    private final Move move;
    private final Analysis analysis;
    private @Nullable Finding finding;
    private @Nullable WayOut wayOut;
    private @Nullable Reason plainMine;

    /** Of a game's move, counted from 0. After a pause, the judge also looks for the step that was open. */
    public static MoveJudge of(MinesGame game, int index, boolean afterPause) {
        MinesGame before = game.rewound(index);
        return new MoveJudge(
                before,
                requireNonNull(game.field().layout()),
                game.move(index),
                new Analysis(Position.of(before)),
                afterPause);
    }

    /** The analysis is of the game as it stands, and need not be done. */
    MoveJudge(MinesGame before, Layout layout, Move move, Analysis analysis, boolean afterPause) {
        this.before = before;
        this.layout = layout;
        this.move = move;
        this.analysis = analysis;
        stages.next(analysis, () -> judge(afterPause));
    }

    /** Given the analysis of any earlier position, as what was certain then still is. Null if that does not settle it. */
    static @Nullable Finding atAGlance(MinesGame before, Layout layout, Move move, Analysis earlier) {
        int cell = move.cell();
        if (before.clicks() == 0) {
            return Finding.Plain.FIRST;
        } else if (!move.kind().isMark()) {
            int riskiest = riskiestOpened(before, layout, move, earlier);
            return riskiest < 0 ? Finding.Plain.IDLE : earlier.isSafe(riskiest) ? Finding.Plain.SAFE : null;
        } else if (before.field().isOpen(cell)) {
            return Finding.Plain.IDLE;
        } else if (before.cell(cell).mark() != Mark.NONE) {
            return Finding.Plain.TAKEN_BACK;
        }
        return !layout.isMine(cell)
                ? Finding.Plain.WRONG_FLAG
                : earlier.isMine(cell) ? Finding.Plain.PROVEN_FLAG : null;
    }

    /** Or -1 if the move opens nothing. */
    private static int riskiestOpened(MinesGame before, Layout layout, Move move, Analysis analysis) {
        if (move.kind() == Move.Kind.OPEN) {
            return before.field().canOpen(move.cell()) ? move.cell() : -1;
        }
        int riskiest = -1;
        double worst = -1;
        for (int offset : before.field().canChord(move.cell()) ? layout.grid().around() : new int[0]) {
            int cell = move.cell() + offset;
            if (before.field().canOpen(cell)) {
                // A chance that is not known counts as the worst, above all if it has turned out a mine.
                double risk =
                        Double.isNaN(analysis.chance(cell)) ? (layout.isMine(cell) ? 3 : 2) : analysis.chance(cell);
                riskiest = risk > worst ? cell : riskiest;
                worst = Math.max(worst, risk);
            }
        }
        return riskiest;
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    private void judge(boolean afterPause) {
        Finding found = atAGlance(before, layout, move, analysis);
        int cell = move.kind().isMark() ? -1 : riskiestOpened(before, layout, move, analysis);
        finding = found != null ? found : cell < 0 ? Finding.Plain.UNPROVEN_FLAG : judgeRisk(cell);
        if (found == null && cell >= 0 && analysis.isMine(cell)) {
            var reason = new Reason(Position.of(before), cell, true);
            plainMine = reason.isSimple() ? reason : null;
        }
        if (finding instanceof Finding.Needless || (afterPause && !safeCells().isEmpty())) {
            var way =
                    new WayOut(Position.of(before), analysis, finding instanceof Finding.Needless ? cell : move.cell());
            stages.next(way, () -> wayOut = way);
        }
    }

    private Finding judgeRisk(int cell) {
        double chance = analysis.chance(cell);
        if (analysis.isToss(cell)) {
            return Finding.Plain.TOSS;
        } else if (Double.isNaN(chance) && !layout.isMine(cell)) {
            return Finding.Plain.TOO_HARD;
        } else if (!safeCells().isEmpty()) {
            return new Finding.Needless(cell, chance);
        } else if (chance == 1) {
            return new Finding.KnownMine(cell);
        }
        return analysis.outcome() == Analysis.Outcome.SOLVED
                ? new Finding.Forced(cell, chance, lowestChance())
                : Finding.Plain.TOO_HARD;
    }

    private double lowestChance() {
        double lowest = 1;
        for (int cell : layout.grid().cells()) {
            lowest = before.field().isOpen(cell) ? lowest : Math.min(lowest, analysis.chance(cell));
        }
        return lowest;
    }

    /** It is known before the work is done, which goes on to look for the reasons. */
    public Finding finding() {
        return requireNonNullElse(finding, Finding.Plain.SKIPPED);
    }

    public MinesGame before() {
        return before;
    }

    /** The work must be done, as for all that follows. */
    public Analysis analysis() {
        return analysis;
    }

    /** The covered cells that were certainly safe. */
    public List<Integer> safeCells() {
        var safe = new ArrayList<Integer>();
        for (int cell : layout.grid().cells()) {
            if (!before.field().isOpen(cell) && analysis.isSafe(cell)) {
                safe.add(cell);
            }
        }
        return safe;
    }

    /** The flags on safe cells that a chord has trusted. */
    public List<Integer> wrongFlags() {
        var wrong = new ArrayList<Integer>();
        boolean chords = move.kind() == Move.Kind.CHORD && finding != Finding.Plain.IDLE;
        for (int offset : chords ? layout.grid().around() : new int[0]) {
            if (before.cell(move.cell() + offset).mark() == Mark.FLAG && !layout.isMine(move.cell() + offset)) {
                wrong.add(move.cell() + offset);
            }
        }
        return wrong;
    }

    /** The simplest safe step, in place of a needless guess or during a pause. */
    public @Nullable WayOut wayOut() {
        return wayOut;
    }

    /** The one or two numbers which showed that the opened cell was a mine. */
    public @Nullable Reason plainMine() {
        return plainMine;
    }

    /** What the player missed or was slow to see, if anything. Nobody is slow for want of a lesson on one number. */
    public @Nullable Idea missed() {
        if (plainMine != null) {
            return plainMine.idea();
        } else if (finding instanceof Finding.Forced forced) {
            return forced.wasPoor() ? Idea.GUESS : null;
        }
        return wayOut == null
                        || (!(finding instanceof Finding.Needless)
                                && wayOut.idea().takesOneNumber())
                ? null
                : wayOut.idea();
    }

    /** There is a step that the player could have seen, and that is worth practising. */
    public boolean showsMissedStep() {
        return missed() != null && (plainMine != null || wayOut != null);
    }
}
