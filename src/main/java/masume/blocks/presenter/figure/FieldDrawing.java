package masume.blocks.presenter.figure;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Form;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.drawing.Drawing;
import masume.drawing.Layer;
import masume.drawing.Paint;

/** Draws a page of a drill: the rows that are in use, under the pieces that are to come. */
final class FieldDrawing {
    private static final int CELL = 150;
    private static final int LINE = 10;
    private static final int WIDTH = Field.WIDTH * CELL + LINE;
    private static final int SMALL_CELL = 40;
    private static final int STRIP = 140;
    private static final int SLOT = 200;
    private static final int SLOTS_IN_A_STRIP = 7;
    private static final int MOST_SLOTS = 2 * SLOTS_IN_A_STRIP;

    /** By tile. */
    private static final Paint[] PAINTS = {
        Paint.GROUND,
        Paint.TILE_I,
        Paint.TILE_O,
        Paint.TILE_T,
        Paint.TILE_S,
        Paint.TILE_Z,
        Paint.TILE_J,
        Paint.TILE_L,
        Paint.TILE_GARBAGE
    };

    private final Drawing drawing;
    private final int top;
    private final int floor;

    /** Given how many rows to show, and how many pieces above them. */
    FieldDrawing(int rows, int slots) {
        top = (Math.min(MOST_SLOTS, slots) + SLOTS_IN_A_STRIP - 1) / SLOTS_IN_A_STRIP * STRIP;
        floor = top + rows * CELL;
        drawing = new Drawing(WIDTH, floor + LINE, Paint.GROUND);
        Layer seams = drawing.fill(Paint.SEAM);
        for (int x = 1; x < Field.WIDTH; x++) {
            seams.box(x * CELL, top, LINE, floor - top);
        }
        for (int y = top; y < floor; y += CELL) {
            seams.box(0, y, WIDTH, LINE);
        }
    }

    /** Comes last, as it lies over the cells' own outlines. */
    Drawing framed() {
        drawing.fill(Paint.EDGE)
                .box(0, 0, WIDTH, LINE)
                .box(0, 0, LINE, floor)
                .box(WIDTH - LINE, 0, LINE, floor)
                .box(0, floor, WIDTH, LINE);
        return drawing;
    }

    private int topOf(int row) {
        return floor - (row + 1) * CELL;
    }

    void drawField(Field field) {
        Layer outlines = drawing.fill(Paint.TILE_OUTLINE);
        Layer[] tiles = layerForEachTile(0);
        for (int y = 0; y < field.height(); y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                if (field.tile(x, y) != Tile.EMPTY) {
                    outlines.box(x * CELL, topOf(y), CELL + LINE, CELL + LINE);
                    tiles[field.tile(x, y).ordinal()].box(x * CELL + LINE, topOf(y) + LINE, CELL - LINE, CELL - LINE);
                }
            }
        }
    }

    /** What is to be built, as the game shows it. */
    void drawDots(Field shape, Field built) {
        Layer[] dots = layerForEachTile(CELL * 2 / 5);
        for (int y = 0; y < shape.height(); y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                int middleX = x * CELL + (CELL + LINE) / 2;
                int middleY = topOf(y) + (CELL + LINE) / 2;
                if (shape.tile(x, y) != Tile.EMPTY && built.tile(x, y) == Tile.EMPTY) {
                    dots[shape.tile(x, y).ordinal()].add(middleX, middleY, middleX, middleY);
                }
            }
        }
    }

    /** It stands out by its shape too, and not by colour alone: one bold outline, and a light in each cell. */
    void drawPiece(Piece piece) {
        Layer outline = drawing.fill(Paint.INK);
        Layer body = drawing.fill(PAINTS[piece.shape().tile().ordinal()]);
        Layer lights = drawing.fill(Paint.GLINT);
        Form form = piece.form();
        for (int cell = 0; cell < 16; cell++) {
            int x = cell % 4;
            int y = cell / 4;
            if (form.has(x, y)) {
                int left = (piece.x() + x) * CELL;
                int up = topOf(piece.y() + y);
                int inner = CELL - 3 * LINE;
                outline.box(left, up, CELL + LINE, CELL + LINE);
                // The cells of a square meet in its middle too.
                int across = x < 3 && form.has(x + 1, y) ? CELL : 0;
                int down = y > 0 && form.has(x, y - 1) ? CELL : 0;
                body.box(left + 2 * LINE, up + 2 * LINE, inner + across, inner);
                body.box(left + 2 * LINE, up + 2 * LINE, inner + (piece.shape() == Shape.O ? across : 0), inner + down);
                lights.box(left + 6 * LINE, up + 6 * LINE, 4 * LINE, 4 * LINE);
            }
        }
    }

    /** Those that have been placed are pale. A held piece comes first, in a frame. */
    void drawPieces(List<Shape> shapes, boolean firstIsHeld, List<Shape> placed) {
        var used = new ArrayList<>(placed);
        if (firstIsHeld) {
            drawing.lines(Paint.EDGE, LINE).add(35, 25, SLOT + 25, 25, SLOT + 25, STRIP - 5, 35, STRIP - 5, 35, 25);
        }
        for (int slot = 0; slot < Math.min(MOST_SLOTS, shapes.size()); slot++) {
            int x = 130 + slot % SLOTS_IN_A_STRIP * (SLOT + LINE);
            int y = 80 + slot / SLOTS_IN_A_STRIP * STRIP;
            if (slot == MOST_SLOTS - 1 && shapes.size() > MOST_SLOTS) {
                drawing.lines(Paint.MUTED, 25)
                        .add(x - 50, y, x - 50, y)
                        .add(x, y, x, y)
                        .add(x + 50, y, x + 50, y);
            } else {
                drawSmall(shapes.get(slot), x, y, used.remove(shapes.get(slot)));
            }
        }
    }

    private void drawSmall(Shape shape, int middleX, int middleY, boolean pale) {
        Form form = shape.form(0);
        Layer outline = drawing.fill(pale ? Paint.SEAM : Paint.TILE_OUTLINE);
        Layer body = drawing.fill(pale ? Paint.SEAM : PAINTS[shape.tile().ordinal()]);
        for (int cell = 0; cell < 8; cell++) {
            if (form.has(cell % 4, cell / 4)) {
                int left = middleX + cell % 4 * SMALL_CELL - form.width() * SMALL_CELL / 2;
                int up = middleY - (cell / 4 + 1) * SMALL_CELL + form.height() * SMALL_CELL / 2;
                outline.box(left - LINE / 2, up - LINE / 2, SMALL_CELL + LINE, SMALL_CELL + LINE);
                body.box(left, up, SMALL_CELL, SMALL_CELL);
            }
        }
    }

    private Layer[] layerForEachTile(int pen) {
        var layers = new Layer[PAINTS.length];
        for (int i = 0; i < layers.length; i++) {
            layers[i] = drawing.lines(PAINTS[i], pen);
        }
        return layers;
    }
}
