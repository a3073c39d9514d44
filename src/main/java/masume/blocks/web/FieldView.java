package masume.blocks.web;

import static masume.blocks.web.CellPainter.CELL;

import java.util.List;
import masume.blocks.Field;
import masume.blocks.Form;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.blocks.presenter.effects.Effects;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws a game: the field, the strip above it, the next pieces and the held one. */
public final class FieldView {
    private static final int STRIP_ROWS = 2;
    private static final double STRIP_OPACITY = 0.55;
    private static final int PREVIEW_COLUMNS = 5;
    private static final int PREVIEW_ROWS = 3;

    private final EffectsPainter effectsPainter;
    private final HTMLElement well;
    private final CellPainter board;
    private final CellPainter strip;
    private final CellPainter next;
    private final CellPainter hold;
    private final boolean calm = Page.prefersReducedMotion();
    private boolean patterns;

    /** What the canvases show, so that a frame in which nothing has changed costs nothing. Null if they must be drawn. */
    private @Nullable Sight fieldShown;

    private @Nullable Sight previewsShown;

    /** A field changes only when another piece enters, or the phase changes. */
    private record Sight(Game game, int piecesEntered, Game.Phase phase, Piece piece) {
        Sight(Game game) {
            this(game, game.piecesEntered(), game.phase(), game.piece());
        }

        boolean hasPiecesOf(Game now) {
            return game == now && piecesEntered == now.piecesEntered() && phase == now.phase();
        }

        boolean isAllOf(Game now) {
            return hasPiecesOf(now) && piece.fillsSameCellsAs(now.piece());
        }
    }

    public FieldView(Root root, Runnable drawAgain) {
        Runnable redraw = () -> {
            forget();
            drawAgain.run();
        };
        well = root.part("well");
        board = new CellPainter(root.part("board"), Field.WIDTH, redraw);
        strip = new CellPainter(root.part("strip"), Field.WIDTH, redraw);
        next = new CellPainter(root.part("next"), PREVIEW_COLUMNS, redraw);
        hold = new CellPainter(root.part("hold"), PREVIEW_COLUMNS, redraw);
        effectsPainter = new EffectsPainter(board, well);
    }

    public void usePatterns(boolean used) {
        patterns = used;
        forget();
    }

    private void forget() {
        fieldShown = null;
        previewsShown = null;
    }

    /** Without a game, the field is empty. */
    public void drawField(@Nullable Game game, Effects effects) {
        boolean moving = effects.isActive() || (game != null && game.phase() == Game.Phase.CLEARING);
        if (!moving && game != null && fieldShown != null && fieldShown.isAllOf(game)) {
            return;
        }
        effectsPainter.bounce(effects);
        clear();
        if (game == null) {
            Dom.mark(well, "data-danger", false);
            return;
        }
        effectsPainter.paintTrail(effects);
        int height = game.field().height();
        for (int y = 0; y < Math.min(height, Field.VISIBLE_ROWS + STRIP_ROWS); y++) {
            drawRow(game, y);
        }
        effectsPainter.paintFlashes(effects);
        if (game.phase() == Game.Phase.FALLING) {
            if (game.rules().showsGhost()) {
                drawPiece(game.field().landing(game.piece()), true);
            }
            drawPiece(game.piece(), false);
        }
        Dom.mark(well, "data-danger", game.isInDanger());
        fieldShown = moving ? null : new Sight(game);
    }

    private void clear() {
        fieldShown = null;
        board.clear(patterns);
        strip.clear(patterns);
        strip.setOpacity(STRIP_OPACITY);
        board.grid(Field.VISIBLE_ROWS);
    }

    /** A field on which nothing is played. */
    public void drawStill(Field field) {
        clear();
        for (int y = 0; y < Field.VISIBLE_ROWS + STRIP_ROWS; y++) {
            drawCells(field, y);
        }
    }

    /** A small square in a cell, in a tile's colour. */
    public void drawDot(int x, int y, Tile tile) {
        board.dot(x * CELL, (Field.VISIBLE_ROWS - 1 - y) * CELL, tile);
    }

    /** Without a game, the previews are empty. */
    public void drawPreviews(@Nullable Game game) {
        if (game == null) {
            drawPreviews(List.of(), null, false);
        } else if (previewsShown == null || !previewsShown.hasPiecesOf(game)) {
            drawPreviews(game.previews(), game.held(), game.canHold());
            previewsShown = new Sight(game);
        }
    }

    public void drawPreviews(List<Shape> upcoming, @Nullable Shape held, boolean canHold) {
        previewsShown = null;
        next.clear(patterns);
        hold.clear(patterns);
        for (int i = 0; i < upcoming.size(); i++) {
            drawCentred(next, upcoming.get(i), i);
        }
        if (held != null) {
            hold.setOpacity(canHold ? 1 : 0.4);
            drawCentred(hold, held, 0);
        }
    }

    /** A full row lights up and then fades. That is one flash, so even clear after clear stays under three a second. */
    private void drawRow(Game game, int y) {

        boolean clearing = game.phase() == Game.Phase.CLEARING && game.field().isFull(y);
        double progress =
                clearing ? (double) game.millisIntoClear() / game.rules().clearMillis() : 0;
        board.setOpacity(calm ? 1 - progress : Math.max(0, 1 - 2 * progress));
        drawCells(game.field(), y);
        if (clearing && !calm) {
            board.setOpacity(0.9 * Math.min(4 * progress, (1 - progress) / 0.75));
            board.wash(
                    0,
                    (Field.VISIBLE_ROWS - 1 - y) * CELL,
                    Field.WIDTH * CELL,
                    board.palette().flash());
        }
        board.setOpacity(1);
    }

    private void drawCells(Field field, int y) {
        boolean above = y >= Field.VISIBLE_ROWS;
        int top = (Field.VISIBLE_ROWS - 1 - y + (above ? STRIP_ROWS : 0)) * CELL;
        (above ? strip : board).row(field, y, top);
    }

    /** Each canvas cuts off the part that belongs to the other. */
    public void drawPiece(Piece piece, boolean ghost) {
        int top = (Field.VISIBLE_ROWS - 1 - piece.top()) * CELL;
        board.form(piece.shape(), piece.form(), piece.x() * CELL, top, ghost);
        if (top < 0) {
            strip.setOpacity(STRIP_OPACITY);
            strip.form(piece.shape(), piece.form(), piece.x() * CELL, top + STRIP_ROWS * CELL, ghost);
        }
    }

    private static void drawCentred(CellPainter painter, Shape shape, int slot) {
        Form form = shape.form(0);
        int left = (PREVIEW_COLUMNS - form.width()) * CELL / 2;
        int top = (slot * 2 * PREVIEW_ROWS + PREVIEW_ROWS + 1 - form.height()) * CELL / 2;
        painter.form(shape, form, left, top, false);
    }
}
