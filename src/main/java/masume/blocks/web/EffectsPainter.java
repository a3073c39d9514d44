package masume.blocks.web;

import static masume.blocks.web.CellPainter.CELL;

import masume.blocks.Field;
import masume.blocks.GameEvent;
import masume.blocks.Piece;
import masume.blocks.presenter.effects.Effects;
import org.teavm.jso.dom.html.HTMLElement;

/** Paints the effects on the field, and bounces the well. */
final class EffectsPainter {
    private static final int TRAIL_ROWS = 8;
    private static final int SWEEP_CELLS = 6;
    private static final int BOUNCE_PIXELS = 4;

    private final CellPainter board;
    private final HTMLElement well;
    private int sunk;

    EffectsPainter(CellPainter board, HTMLElement well) {
        this.board = board;
        this.well = well;
    }

    /** Under the cells. */
    void paintTrail(Effects effects) {
        GameEvent.Dropped drop = effects.drop();
        for (int column = 0; drop != null && column < drop.piece().form().width(); column++) {
            Piece piece = drop.piece();
            int top = piece.top();
            while (!piece.form().has(column, top - piece.y())) {
                top--;
            }
            int length = Math.min(TRAIL_ROWS, drop.rows());
            for (int i = 0; i < length; i++) {
                board.setOpacity(0.25 * (1 - effects.trail()) * (length - i) / length);
                board.wash(
                        (piece.x() + column) * CELL,
                        topOf(top + 1 + i),
                        CELL,
                        board.colourOf(piece.shape().tile()));
            }
        }
        board.setOpacity(1);
    }

    /** Over the cells. */
    void paintFlashes(Effects effects) {
        Piece piece = effects.flashing();
        board.setOpacity(0.7 * (1 - effects.flash()));
        for (int i = 0; piece != null && i < 16; i++) {
            if (piece.form().has(i % 4, i / 4)) {
                board.wash(
                        (piece.x() + i % 4) * CELL,
                        topOf(piece.y() + i / 4),
                        CELL,
                        board.palette().glint());
            }
        }
        for (int y = 0; y < Field.VISIBLE_ROWS; y++) {
            for (int x = 0; effects.isSwept(y) && x < Field.WIDTH; x++) {
                double edge = effects.sweep() * (Field.WIDTH + SWEEP_CELLS) - SWEEP_CELLS;
                board.setOpacity(0.8 * Math.max(0, Math.min(1, (x - edge) / SWEEP_CELLS)));
                board.wash(x * CELL, topOf(y), CELL, board.palette().flash());
            }
        }
        board.setOpacity(1);
    }

    void bounce(Effects effects) {
        int pixels = (int) (effects.bounce() * BOUNCE_PIXELS);
        if (pixels != sunk) {
            sunk = pixels;
            well.getStyle().setProperty("transform", pixels == 0 ? "none" : "translateY(" + pixels + "px)");
        }
    }

    private static int topOf(int row) {
        return (Field.VISIBLE_ROWS - 1 - row) * CELL;
    }
}
