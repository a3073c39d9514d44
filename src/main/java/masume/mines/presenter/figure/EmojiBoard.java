package masume.mines.presenter.figure;

import java.util.function.IntFunction;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.MinesGame;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;

/** A position for a chat. Discord hides what stands between double bars until it is pressed, which makes that a game. */
public final class EmojiBoard {
    private EmojiBoard() {}

    /** A game's board after its first click, with the true mines and numbers beneath. */
    public static String withSpoilers(MinesGame game, Layout layout) {
        return of(
                Puzzle.showing(game.rewound(Math.min(1, game.clicks()))),
                cell -> emojiOf(layout.isMine(cell) ? Puzzle.MINE : (char) ('0' + layout.count(cell))));
    }

    /** A puzzle, with what can be known of each cell beneath. */
    public static String withSpoilers(Judge judge) {
        return of(
                judge.puzzle(),
                cell -> judge.chance(cell) == 0
                        ? emojiOf(Puzzle.SAFE)
                        : judge.chance(cell) == 1 ? emojiOf(Puzzle.MINE) : "❓");
    }

    /** The function tells what lies under a covered cell, or is empty if that is to be no spoiler. */
    static String of(Puzzle puzzle, IntFunction<String> beneath) {
        Grid grid = puzzle.grid();
        var text = new StringBuilder();
        for (int cell : grid.cells()) {
            char symbol = puzzle.symbol(grid.x(cell), grid.y(cell));
            boolean covered = symbol == Position.COVERED || Puzzle.LETTERS.indexOf(symbol) >= 0;
            String hidden = covered ? beneath.apply(cell) : "";
            text.append(grid.x(cell) == 0 && grid.y(cell) > 0 ? "\n" : "")
                    .append(hidden.isEmpty() ? emojiOf(symbol) : "||" + hidden + "||");
        }
        return text.toString();
    }

    /** A full-width letter is as wide as an emoji. */
    private static String emojiOf(char symbol) {
        return switch (symbol) {
            case '0' -> "⬜";
            case Position.COVERED -> "🟦";
            case Position.FLAG -> "🚩";
            case Puzzle.MINE -> "💣";
            case Puzzle.SAFE -> "✅";
            default -> symbol <= '8' ? symbol + "\ufe0f\u20e3" : "" + (char) (symbol + 'Ａ' - 'A');
        };
    }
}
