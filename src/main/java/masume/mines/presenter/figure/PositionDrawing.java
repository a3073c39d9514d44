package masume.mines.presenter.figure;

import masume.drawing.Drawing;
import masume.drawing.Glyphs;
import masume.drawing.Layer;
import masume.drawing.Paint;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Position;

/** Draws a position, with the author's marks. */
public final class PositionDrawing {
    private static final int CELL = 240;
    private static final int LINE = 10;
    private static final int BEVEL = 20;
    private static final int GLYPH = 120;
    private static final int PEN = 24;
    private static final Paint[] NUMBERS = {
        Paint.N1, Paint.N2, Paint.N3, Paint.N4, Paint.N5, Paint.N6, Paint.N7, Paint.N8
    };

    private final Drawing drawing;
    private final Layer ground;
    private final Layer shades;
    private final Layer lights;
    private final Layer covers;
    private final Layer safeCovers;
    private final Layer mineGround;
    private final Layer ticks;
    private final Layer flags;
    private final Layer strokes;
    private final Layer mines;
    private final Layer glints;
    private final Layer[] numbers = new Layer[NUMBERS.length];

    private PositionDrawing(int columns, int rows) {
        drawing = new Drawing(columns * CELL + LINE, rows * CELL + LINE, Paint.EDGE);
        drawing.fill(Paint.SEAM).box(LINE, LINE, columns * CELL - LINE, rows * CELL - LINE);
        ground = drawing.fill(Paint.GROUND);
        shades = drawing.fill(Paint.COVER_SHADE);
        lights = drawing.fill(Paint.COVER_LIGHT);
        covers = drawing.fill(Paint.COVER);
        safeCovers = drawing.fill(Paint.SAFE);
        mineGround = drawing.fill(Paint.MINE);
        ticks = drawing.lines(Paint.SAFE_EDGE, PEN);
        flags = drawing.fill(Paint.FLAG);
        strokes = drawing.lines(Paint.ICON, PEN - 4);
        mines = drawing.lines(Paint.ICON, GLYPH);
        glints = drawing.lines(Paint.GLINT, PEN);
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = drawing.lines(NUMBERS[i], PEN);
        }
    }

    public static Drawing of(Puzzle puzzle) {
        var position = new PositionDrawing(puzzle.width(), puzzle.height());
        for (int y = 0; y < puzzle.height(); y++) {
            for (int x = 0; x < puzzle.width(); x++) {
                position.drawCell(puzzle.symbol(x, y), x * CELL + LINE, y * CELL + LINE);
            }
        }
        return position.drawing;
    }

    private void drawCell(char symbol, int left, int top) {
        int side = CELL - LINE;
        int x = left + side / 2;
        int y = top + side / 2;
        if (symbol >= '0' && symbol <= '8') {
            ground.box(left, top, side, side);
            if (symbol > '0') {
                Glyphs.draw(numbers[symbol - '1'], symbol, x, y, GLYPH);
            }
        } else if (symbol == Puzzle.MINE) {
            mineGround.box(left, top, side, side);
            drawMine(x, y);
        } else {
            shades.box(left, top, side, side);
            lights.add(left, top, left + side, top, left, top + side);
            (symbol == Puzzle.SAFE ? safeCovers : covers)
                    .box(left + BEVEL, top + BEVEL, side - 2 * BEVEL, side - 2 * BEVEL);
            drawMark(symbol, x, y);
        }
    }

    private void drawMine(int x, int y) {
        mines.add(x, y, x, y);
        strokes.add(x - 75, y, x + 75, y)
                .add(x, y - 75, x, y + 75)
                .add(x - 53, y - 53, x + 53, y + 53)
                .add(x - 53, y + 53, x + 53, y - 53);
        glints.add(x - 20, y - 20, x - 20, y - 20);
    }

    private void drawMark(char symbol, int x, int y) {
        if (symbol == Position.FLAG) {
            flags.add(x - 25, y - 72, x + 70, y - 28, x - 25, y + 16);
            strokes.add(x - 30, y - 65, x - 30, y + 60).add(x - 55, y + 62, x + 15, y + 62);
        } else if (symbol == Puzzle.SAFE) {
            ticks.add(x - 50, y + 5, x - 15, y + 42, x + 52, y - 42);
        } else if (symbol != Position.COVERED) {
            Glyphs.draw(strokes, symbol, x, y, GLYPH);
        }
    }
}
