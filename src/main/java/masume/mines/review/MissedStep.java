package masume.mines.review;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.Knowledge;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.Reason;
import masume.mines.solver.hint.WayOut;
import org.jspecify.annotations.Nullable;

/**
 * Makes a puzzle of the step that a player has missed, or was slow to see: the plain mine that they opened, or else the
 * way to a safe cell. It is a {@link Cut} of their board. New edges can give the answer away, so the first cut is taken
 * that still needs the same idea, and if there is none, the first in which the cell is certain.
 */
public final class MissedStep implements Work {
    private final Stages stages = new Stages();
    private final MoveJudge judge;
    private @Nullable Puzzle puzzle;
    private @Nullable Reason mine;
    private int subject;

    /** Of a game's move, counted from 0. */
    public MissedStep(MinesGame game, int move) {
        judge = MoveJudge.of(game, move, true);
        stages.next(judge, () -> {
            mine = judge.plainMine();
            if (judge.showsMissedStep()) {
                subject = mine != null
                        ? mine.cell()
                        : requireNonNull(judge.wayOut()).safe().get(0);
                tryFrom(Cut.around(subject, requireNonNull(game.field().layout())), 0);
            }
        });
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done. Null if no step was missed, or it takes too much of the board. */
    public @Nullable Puzzle puzzle() {
        return puzzle;
    }

    /** Where there is a puzzle. */
    public Idea idea() {
        return requireNonNull(judge.missed());
    }

    private void tryFrom(List<Cut> cuts, int index) {
        if (index == cuts.size()) {
            return;
        }
        Cut cut = cuts.get(index);
        Position position = cut.position(judge.before().field()::isOpen, this::isGiven, idea() == Idea.COUNTING);
        var analysis = new Analysis(position);
        stages.next(analysis, () -> {
            int cell = cut.own(subject);
            boolean isSound = (mine == null ? analysis.isSafe(cell) : analysis.isMine(cell)) && !hasBareBlank(position);
            boolean fits = isSound && needsTheIdea(position, analysis, cell);
            if (fits || (isSound && puzzle == null)) {
                puzzle = Puzzle.of(position, mine == null ? Ask.SAFE : Ask.MINE);
            }
            if (!fits) {
                tryFrom(cuts, index + 1);
            }
        });
    }

    /** The player's flags that were proved. Where a mine is asked for, so are the others that its numbers do not touch. */
    private boolean isGiven(int cell) {
        boolean isBesideThePoint = mine != null && cell != subject;
        for (int number : mine == null ? CellList.EMPTY : mine.hint().numbers()) {
            isBesideThePoint &= judge.before().field().grid().distance(number, cell) > 1;
        }
        return judge.analysis().isMine(cell)
                && (isBesideThePoint || judge.before().cell(cell).mark() == Mark.FLAG);
    }

    /** A blank beside a covered cell, as no game shows it. */
    private static boolean hasBareBlank(Position position) {
        Knowledge seen = Knowledge.seenIn(position);
        boolean found = false;
        for (int cell : position.grid().cells()) {
            found |= seen.isLive(cell) && position.number(cell) == 0;
        }
        return found;
    }

    /** A cut is small, so this is not done in steps. */
    private boolean needsTheIdea(Position position, Analysis analysis, int cell) {
        if (mine == null) {
            var way = new WayOut(position, analysis, cell);
            way.finish();
            return way.idea() == idea();
        }
        var reason = new Reason(position, cell, true);
        Knowledge seen = Knowledge.seenIn(position);
        boolean fits = reason.isSimple() && reason.idea() == idea();
        for (int number : position.grid().cells()) {
            fits &= idea().takesOneNumber() || !(seen.single(number) instanceof Hint.Crowded);
        }
        return fits;
    }
}
