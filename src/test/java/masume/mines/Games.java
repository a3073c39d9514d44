package masume.mines;

import java.util.List;
import masume.core.Rng;
import masume.mines.files.BoardFiles;
import masume.mines.solver.Analysis;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Hinter;

/** Sets games up from pictures, and draws them again. */
public final class Games {
    private Games() {}

    /** In the picture, * is a mine, F a flagged mine, f a wrong flag, o a cell that has been clicked. */
    public static MinesGame gameWith(String picture) {
        var game = new MinesGame(BoardFiles.readText(picture.replace('F', '*').replaceAll("[of]", ".")));
        List<String> rows = picture.lines().toList();
        for (String marks : List.of("o", "Ff")) {
            for (int y = 0; y < rows.size(); y++) {
                for (int x = 0; x < rows.get(y).length(); x++) {
                    if (marks.indexOf(rows.get(y).charAt(x)) >= 0) {
                        move(game, marks.equals("o") ? Move.Kind.OPEN : Move.Kind.FLAG, x, y);
                    }
                }
            }
        }
        return game;
    }

    public static MinesGame random(Size size, boolean opening, int seed) {
        return new MinesGame(size, first -> Layout.random(size, first, opening, new Rng(seed)));
    }

    public static void move(MinesGame game, Move.Kind kind, int x, int y) {
        move(game, kind, game.field().grid().cell(x, y));
    }

    public static void move(MinesGame game, Move.Kind kind, int cell) {
        game.apply(new Move(kind, cell, game.clicks() * 250));
    }

    /** What the player has opened and marked: # is covered. */
    public static String picture(MinesGame game) {
        Grid grid = game.field().grid();
        var picture = new StringBuilder();
        for (int index : grid.cells()) {
            Cell cell = game.cell(index);
            picture.append(
                    !cell.open()
                            ? "#F?".charAt(cell.mark().ordinal())
                            : cell.mine() ? 'X' : (char) ('0' + cell.count()));
            picture.append(grid.x(index) == grid.width() - 1 ? "\n" : "");
        }
        return picture.toString();
    }

    public static Hint hint(MinesGame game) {
        return hinter(game).hint();
    }

    public static Analysis analysis(MinesGame game) {
        var analysis = new Analysis(Position.of(game));
        analysis.finish();
        return analysis;
    }

    /** Done, and near the last click. */
    public static Hinter hinter(MinesGame game) {
        var hinter = new Hinter(Position.of(game), game.move(game.clicks() - 1).cell());
        hinter.finish();
        return hinter;
    }

    /** The hint for a drawn position, with a slash between its rows. */
    public static Hint hint(String rows, int mines) {
        Position position = Position.drawn(rows.replace('/', '\n'), mines);
        var hinter = new Hinter(position, position.grid().cell(0, 0));
        hinter.finish();
        return hinter.hint();
    }

    /** A game with numbers at every other cell of a large board, which leaves too many layouts to count. */
    public static MinesGame tooHardToCount() {
        Layout layout = Layout.random(new Size(60, 60, 1200), 63, false, new Rng(1));
        var game = new MinesGame(layout);
        for (int cell : layout.grid().cells()) {
            boolean spaced = layout.grid().x(cell) % 2 == 1 && layout.grid().y(cell) % 2 == 1;
            if (spaced && !layout.isMine(cell) && layout.count(cell) > 1 && layout.count(cell) < 6) {
                move(game, Move.Kind.OPEN, cell);
            }
        }
        return game;
    }

    public static void follow(MinesGame game, Hint hint) {
        for (int cell : hint.cells()) {
            if (hint.verdict() == Hint.Verdict.MINE || hint instanceof Hint.WrongFlag) {
                move(game, Move.Kind.FLAG, cell);
            } else {
                move(game, Move.Kind.OPEN, cell);
            }
        }
    }
}
