package masume.mines.presenter.learn;

import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.mines.Cell;
import masume.mines.CellSource;
import masume.mines.Grid;
import masume.mines.presenter.figure.PositionDrawing;
import masume.mines.presenter.table.TableView;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Idea;
import org.jspecify.annotations.Nullable;

/** A lesson's picture: a small position, with the numbers that matter framed and what follows from them marked. */
public record Diagram(Puzzle puzzle, String drawing) implements CellSource {
    /** In a drawing, these are the framed numbers from 1 on. */
    private static final String FRAMED = "abcd";

    /** Beside a puzzle's own symbols and the framed numbers, s is safe, m a mine and g the best guess. */
    public static Diagram of(Idea idea) {
        return switch (idea) {
            case NUMBER -> drawn("??10 ?m10 11a0");
            case SATISFIED -> drawn("?sss 1Fas 111s");
            case ONE_ONE -> drawn("??s?? aa111 00000");
            case ONE_TWO -> drawn("?s??m 11ab2 00000");
            case ONE_TWO_ONE -> drawn("smsms 1aba1 00000");
            case ONE_TWO_TWO_ONE -> drawn("smms abba 0000");
            case REDUCED_ONE_ONE -> drawn("??s?? bb211 1F100");
            case REDUCED_ONE_TWO -> drawn("?s??m 11bc3 001F1");
            case REDUCED_ROW -> drawn("smsms 1bcb1 01F10");
            case CORNER_ONE_ONE -> drawn("?sss? ??a?? 11a11");
            case CORNER_ONE_TWO -> drawn("s??m? sab21");
            case ANY_PAIR -> drawn("s??m sadm s??m");
            case SEVERAL -> drawn("m??s ?ca1 ?a00 s100");
            case COUNTING -> drawn("??ss a?ss", 1);
            case GUESS -> drawn("gg??? ag?b?", 3);
        };
    }

    private static Diagram drawn(String rows) {
        return drawn(rows, Position.UNKNOWN_TOTAL);
    }

    private static Diagram drawn(String rows, int mines) {
        String drawing = TextInput.withoutSpaces(rows);
        var symbols = new StringBuilder();
        for (int i = 0; i < drawing.length(); i++) {
            char c = drawing.charAt(i);
            symbols.append(FRAMED.indexOf(c) >= 0 ? (char) ('1' + FRAMED.indexOf(c)) : c >= 'a' ? Position.COVERED : c);
        }
        return new Diagram(new Puzzle("", Ask.ALL, mines, rows.indexOf(' '), symbols.toString()), drawing);
    }

    @Override
    public Cell cell(int cell) {
        return new PuzzleFace(puzzle).cell(cell);
    }

    /** With what is safe and what is a mine. */
    public Drawing picture() {
        char[] symbols = puzzle.symbols().toCharArray();
        for (int i = 0; i < symbols.length; i++) {
            symbols[i] = drawing.charAt(i) == 's' ? Puzzle.SAFE : drawing.charAt(i) == 'm' ? Puzzle.MINE : symbols[i];
        }
        return PositionDrawing.of(new Puzzle("", puzzle.ask(), puzzle.mines(), puzzle.width(), new String(symbols)));
    }

    public TableView.@Nullable Highlight look(int cell) {
        Grid grid = puzzle.grid();
        char c = drawing.charAt(grid.y(cell) * grid.width() + grid.x(cell));
        return switch (c) {
            case 's' -> TableView.Highlight.SAFE;
            case 'm' -> TableView.Highlight.MINE;
            case 'g' -> TableView.Highlight.GUESS;
            default -> FRAMED.indexOf(c) >= 0 ? TableView.Highlight.NUMBER : null;
        };
    }
}
