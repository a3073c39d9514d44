package masume.mines.review;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import masume.core.Stages;
import masume.core.Work;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Mark;
import masume.mines.MinesGame;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import masume.mines.solver.hint.WayOut;
import org.jspecify.annotations.Nullable;

/**
 * Makes a puzzle of the safe step that a player has missed, or was slow to see. It is a corner cut from their board, with
 * the numbers counted anew. Its new edges can give the answer away, so the first cut is taken that still needs the same idea.
 */
public final class MissedStep implements Work {
    private static final int LONGEST_SIDE = 9;
    private static final int SHORTEST_SIDE = 5;

    /** If no cut will do, a board of up to Expert's size is taken whole. */
    private static final int MOST_CELLS = 480;

    private record Cut(int left, int top, int width, int height) {}

    private final Stages stages = new Stages();
    private final MoveJudge judge;
    private final Layout layout;
    private @Nullable Puzzle puzzle;

    /** Of a game's move, counted from 0. */
    public MissedStep(MinesGame game, int move) {
        judge = MoveJudge.of(game, move, true);
        layout = requireNonNull(game.field().layout());
        stages.next(judge, () -> tryFrom(judge.wayOut() == null ? List.of() : cuts(), 0));
    }

    @Override
    public boolean step() {
        return stages.step();
    }

    /** The work must be done. Null if no cell was safe, or the step takes too much of a large board. */
    public @Nullable Puzzle puzzle() {
        return puzzle;
    }

    /** Where there is a puzzle. */
    public Idea idea() {
        return wayOut().idea();
    }

    private WayOut wayOut() {
        return requireNonNull(judge.wayOut());
    }

    /** The largest first, and of those the one that has the safe cell in its middle. The last may be the whole board. */
    private List<Cut> cuts() {
        Grid grid = layout.grid();
        int x = grid.x(wayOut().safe().get(0));
        int y = grid.y(wayOut().safe().get(0));
        var cuts = new ArrayList<Cut>();
        for (int side = LONGEST_SIDE; side >= SHORTEST_SIDE; side--) {
            int width = Math.min(side, grid.width());
            int height = Math.min(side, grid.height());
            for (int shift = 0; shift < 9; shift++) {
                int left = x - width / 2 + (shift + 1) % 3 - 1;
                int top = y - height / 2 + (shift / 3 + 1) % 3 - 1;
                cuts.add(new Cut(
                        within(left, grid.width() - width), within(top, grid.height() - height), width, height));
            }
        }
        if (grid.cells().length <= MOST_CELLS) {
            cuts.add(new Cut(0, 0, grid.width(), grid.height()));
        }
        return cuts;
    }

    private static int within(int value, int most) {
        return Math.max(0, Math.min(most, value));
    }

    private void tryFrom(List<Cut> cuts, int index) {
        if (index == cuts.size()) {
            return;
        }
        Cut cut = cuts.get(index);
        Position position = positionIn(cut);
        int focus = position.grid()
                .cell(
                        layout.grid().x(wayOut().safe().get(0)) - cut.left(),
                        layout.grid().y(wayOut().safe().get(0)) - cut.top());
        var analysis = new Analysis(position);
        stages.next(analysis, () -> {
            if (!analysis.isSafe(focus)) {
                tryFrom(cuts, index + 1);
                return;
            }
            var way = new WayOut(position, analysis, focus);
            stages.next(way, () -> {
                if (way.idea() == idea()
                        || position.grid().cells().length == layout.grid().cells().length) {
                    puzzle = Puzzle.of(position, Ask.SAFE);
                } else {
                    tryFrom(cuts, index + 1);
                }
            });
        });
    }

    /** With the player's flags that were proved. */
    private Position positionIn(Cut cut) {
        var grid = new Grid(cut.width(), cut.height());
        int[] source = new int[grid.capacity()];
        boolean[] mined = new boolean[grid.capacity()];
        int mines = 0;
        for (int cell : grid.cells()) {
            source[cell] = layout.grid().cell(cut.left() + grid.x(cell), cut.top() + grid.y(cell));
            mined[cell] = layout.isMine(source[cell]);
            mines += mined[cell] ? 1 : 0;
        }
        MinesGame before = judge.before();
        String symbols = Position.symbolsOf(
                grid,
                cell -> before.field().isOpen(source[cell]),
                mined,
                cell -> before.cell(source[cell]).mark() == Mark.FLAG
                        && judge.analysis().isMine(source[cell]));
        return Position.posed(grid, symbols, idea() == Idea.COUNTING ? mines : Position.UNKNOWN_TOTAL, true);
    }
}
