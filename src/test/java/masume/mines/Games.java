package masume.mines;

import java.util.List;
import masume.core.Rng;
import masume.mines.solver.Hint;
import masume.mines.solver.Hinter;

/** Sets games up from pictures, and draws them again. */
public final class Games {
    private Games() {}

    /** In the picture, * is a mine, F a flagged mine, f a wrong flag, o a cell that has been clicked. */
    public static Game gameWith(String picture) {
        var game = new Game(BoardFiles.readText(picture.replace('F', '*').replaceAll("[of]", ".")));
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

    public static Game random(Size size, boolean opening, int seed) {
        return new Game(size, first -> Layout.random(size, first, opening, new Rng(seed)));
    }

    public static void move(Game game, Move.Kind kind, int x, int y) {
        move(game, kind, game.field().grid().cell(x, y));
    }

    public static void move(Game game, Move.Kind kind, int cell) {
        game.apply(new Move(kind, cell, game.clicks() * 250));
    }

    /** What the player has opened and marked: # is covered. */
    public static String picture(Game game) {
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

    public static Hint hint(Game game) {
        var hinter = new Hinter(game);
        hinter.finish();
        return hinter.hint();
    }

    public static void follow(Game game, Hint hint) {
        for (int cell : hint.cells()) {
            if (hint.reason().findsMines() || hint.reason() == Hint.Reason.WRONG_FLAG) {
                move(game, Move.Kind.FLAG, cell);
            } else {
                move(game, Move.Kind.OPEN, cell);
            }
        }
    }
}
