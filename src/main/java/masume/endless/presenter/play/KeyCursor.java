package masume.endless.presenter.play;

import java.util.function.Consumer;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.page.message.Message;
import masume.page.message.Notices;
import org.jspecify.annotations.Nullable;

/** The cell on which keys act. The view follows it. */
public final class KeyCursor {
    private static final int CELLS_KEPT_AHEAD = 3;

    private final Notices notices;
    private final BoardPresenter board;
    private final Camera camera;
    private final Mirror mirror;
    private @Nullable Place cell;

    KeyCursor(Notices notices, BoardPresenter board, Camera camera, Mirror mirror) {
        this.notices = notices;
        this.board = board;
        this.camera = camera;
        this.mirror = mirror;
    }

    @Nullable
    Place cell() {
        return cell;
    }

    public void hide() {
        cell = null;
        board.redraw();
    }

    /** A key never acts on a cell that the player cannot see to be chosen: the first press only shows the cursor. */
    public void act(Consumer<Place> action) {
        if (cell == null || !isInView(cell)) {
            moveTo(camera.middleX(), camera.middleY());
        } else {
            action.accept(cell);
        }
    }

    public void step(int right, int down) {
        Place from = cell != null && isInView(cell) ? cell : camera.middle();
        moveTo(from.x() + right, from.y() + down);
        if (!isInView(new Place(from.x() + CELLS_KEPT_AHEAD * right, from.y() + CELLS_KEPT_AHEAD * down))) {
            board.pan(right * camera.cell(), down * camera.cell());
        }
    }

    private void moveTo(int x, int y) {
        if (mirror.rules().contains(x, y)) {
            cell = new Place(x, y);
            board.redraw();
            announce();
        }
    }

    void announce() {
        char shown = cell == null ? Mirror.UNKNOWN : mirror.cell(cell.x(), cell.y());
        if (cell != null && (Cells.isOpen(shown) || Cells.isCovered(shown))) {
            Object face = Cells.isNumber(shown) ? String.valueOf(shown) : Message.of("endless.cell." + shown);
            notices.announce(Message.of("endless.cell-at", face, cell.x(), cell.y()));
        }
    }

    private boolean isInView(Place place) {
        return place.x() >= camera.cellX(0)
                && place.x() <= camera.cellX(camera.width())
                && place.y() >= camera.cellY(0)
                && place.y() <= camera.cellY(camera.height());
    }
}
