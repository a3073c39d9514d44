package masume.endless.presenter.play;

import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Place;
import masume.page.Environment;
import masume.page.address.Parameters;
import org.jspecify.annotations.Nullable;

/** Where the view was left on a board, or where the URL wants it. */
final class SavedView {
    private final Environment page;
    private final Parameters parameters;
    private final Camera camera;
    private final String setting;
    private @Nullable Place linkedSpot;

    SavedView(Environment page, Destination destination, Camera camera) {
        this.page = page;
        this.camera = camera;
        parameters = page.parameters();
        setting = "endless.view." + destination.host() + "/" + destination.board();
    }

    /** Puts the camera where the URL says, or where it was left. Tells whether either did. */
    boolean restore() {
        int[] saved = page.settings().load(setting, SavedView::readView);
        boolean linked = parameters.has("x") || parameters.has("y");
        if (saved != null) {
            camera.centre(saved[0], saved[1]);
            camera.setZoom(saved[2]);
        }
        if (linked) {
            linkedSpot = new Place(coordinate("x"), coordinate("y"));
            camera.centre(linkedSpot.x(), linkedSpot.y());
        }
        return linked || saved != null;
    }

    /** Once the view has left the spot that the URL names, a reload must not jump back there. */
    void noteView() {
        if (linkedSpot != null && (linkedSpot.x() != camera.middleX() || linkedSpot.y() != camera.middleY())) {
            linkedSpot = null;
            parameters.drop("x", "y");
        }
    }

    private static int[] readView(String text) {
        int[] view = TextInput.integers(text, 3);
        Refusal.checkIntact(BoardRules.usual().contains(view[0], view[1]) && view[2] > 0);
        return view;
    }

    private int coordinate(String name) {
        return parameters.number(name, -BoardRules.FARTHEST, BoardRules.FARTHEST, 0);
    }

    void remember() {
        page.settings().save(setting, 1, camera.middleX() + "," + camera.middleY() + "," + (int) camera.zoom());
    }
}
