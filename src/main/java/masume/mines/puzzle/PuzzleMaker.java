package masume.mines.puzzle;

import masume.core.Work;
import masume.mines.MinesGame;
import masume.mines.solver.Analysis;
import masume.mines.solver.Position;

/** Makes a puzzle of a moment of a game. A flag stays only if the numbers prove it, as a puzzle's flags are facts. */
public final class PuzzleMaker implements Work {
    private final Position position;
    private final Analysis analysis;

    /** Once the game is over, the moment is the one before its last move. */
    public PuzzleMaker(MinesGame game) {
        position = Position.of(game.state().isOver() ? game.rewound(game.clicks() - 1) : game);
        analysis = new Analysis(position);
    }

    @Override
    public boolean step() {
        return analysis.step();
    }

    /** The work must be done. */
    public Puzzle puzzle() {
        var symbols = new StringBuilder();
        boolean hasSafe = false;
        for (int cell : position.grid().cells()) {
            boolean open = position.isOpen(cell);
            hasSafe |= !open && analysis.isSafe(cell);
            symbols.append(
                    open
                            ? (char) ('0' + position.number(cell))
                            : position.isFlagged(cell) && analysis.isMine(cell) ? Position.FLAG : Position.COVERED);
        }
        return new Puzzle(
                "",
                hasSafe ? Ask.SAFE : Ask.GUESS,
                position.mines(),
                position.grid().width(),
                symbols.toString());
    }
}
