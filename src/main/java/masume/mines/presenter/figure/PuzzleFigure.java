package masume.mines.presenter.figure;

import java.util.ArrayList;
import java.util.HashMap;
import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.mines.solver.Position;
import masume.page.figure.Figure;
import masume.page.figure.RowWords;
import masume.page.message.Language;

/** A puzzle, or any position. */
public final class PuzzleFigure implements Figure {
    private final Puzzle puzzle;
    private final boolean asks;

    public PuzzleFigure(String text) {
        puzzle = PuzzleText.read(text);
        asks = PuzzleText.asksSomething(text, puzzle);
    }

    @Override
    public String title() {
        return puzzle.question();
    }

    @Override
    public boolean canBePlayed() {
        return asks;
    }

    @Override
    public Drawing draw(int page) {
        return PositionDrawing.of(puzzle);
    }

    @Override
    public String describe(int page, Language language) {
        var sentences = new ArrayList<String>();
        var names = new HashMap<Character, String>();
        sentences.add(language.say("figure.mines", puzzle.width(), puzzle.height()));
        for (int y = 0; y < puzzle.height(); y++) {
            var cells = new ArrayList<String>();
            for (int x = 0; x < puzzle.width(); x++) {
                cells.add(names.computeIfAbsent(puzzle.symbol(x, y), symbol -> nameOf(symbol, language)));
            }
            sentences.add(RowWords.of(y + 1, cells, 4, language));
        }
        sentences.add(fact(language));
        return TextInput.trim(String.join(" ", sentences));
    }

    /** Some puzzles cannot be solved without the total. */
    @Override
    public String fact(Language language) {
        return puzzle.mines() == Position.UNKNOWN_TOTAL ? "" : language.say("figure.total", puzzle.mines());
    }

    private static String nameOf(char symbol, Language language) {
        return switch (symbol) {
            case Position.COVERED -> language.say("mines.cell.covered");
            case Position.FLAG -> language.say("mines.cell.flag");
            case Puzzle.MINE -> language.say("mines.cell.mine");
            case Puzzle.SAFE -> language.say("figure.safe");
            default -> "" + symbol;
        };
    }

    @Override
    public String asEmoji(int page) {
        String words = puzzle.question().isEmpty() ? "" : "question: " + puzzle.question() + "\n";
        return words + puzzle.settings() + EmojiBoard.of(puzzle, cell -> "");
    }
}
