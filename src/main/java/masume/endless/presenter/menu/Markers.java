package masume.endless.presenter.menu;

import java.util.ArrayList;
import java.util.List;
import masume.endless.presenter.play.Camera;
import masume.endless.protocol.Place;

/** Works out where players show: at their cell, or as an arrow on the frame. Each shows once, as they are first added. */
final class Markers {
    private final List<MenuView.Marker> all = new ArrayList<>();
    private final Camera camera;

    Markers(Camera camera) {
        this.camera = camera;
    }

    List<MenuView.Marker> all() {
        return all;
    }

    boolean isInView(Place place) {
        return Math.abs(camera.rightOfMiddle(place)) <= camera.width() / 2.0 - Camera.FRAME
                && Math.abs(camera.belowMiddle(place)) <= camera.height() / 2.0 - Camera.FRAME;
    }

    void add(MenuView.Friend who, Place place, MenuView.Marker.Kind kind) {
        for (MenuView.Marker marker : all) {
            if (marker.who().id() == who.id()) {
                return;
            }
        }
        double right = camera.rightOfMiddle(place);
        double down = camera.belowMiddle(place);
        if (isInView(place)) {
            double cell = camera.cell();
            all.add(new MenuView.Marker(
                    kind,
                    who,
                    (int) (camera.width() / 2.0 + right - cell / 2),
                    (int) (camera.height() / 2.0 + down - cell / 2),
                    (int) cell));
            return;
        }
        // The line from the middle to the cell, cut where it meets the middle of the frame.
        double part = Math.min(
                (camera.width() - Camera.FRAME) / 2.0 / Math.abs(right),
                (camera.height() - Camera.FRAME) / 2.0 / Math.abs(down));
        all.add(new MenuView.Marker(
                kind == MenuView.Marker.Kind.PING ? MenuView.Marker.Kind.PING_ARROW : MenuView.Marker.Kind.ARROW,
                who,
                (int) (camera.width() / 2.0 + right * part),
                (int) (camera.height() / 2.0 + down * part),
                (int) (Math.atan2(down, right) * 180 / Math.PI)));
    }
}
