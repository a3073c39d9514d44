package masume.endless.presenter.menu;

import java.util.ArrayList;
import java.util.List;
import masume.endless.presenter.Camera;
import masume.endless.presenter.MenuTalk;
import masume.endless.protocol.Place;

/** Works out where players show: at their cell, or as an arrow on the frame. Each shows once, as they are first added. */
final class Markers {
    private final List<MenuView.Marker> all = new ArrayList<>();
    private final MenuTalk.Sight sight;
    private final double cell;

    Markers(MenuTalk.Sight sight) {
        this.sight = sight;
        cell = sight.hundredCells() / 100.0;
    }

    List<MenuView.Marker> all() {
        return all;
    }

    boolean isInView(Place place) {
        return Math.abs(right(place)) <= sight.width() / 2.0 - Camera.FRAME
                && Math.abs(down(place)) <= sight.height() / 2.0 - Camera.FRAME;
    }

    void add(MenuView.Friend who, Place place, MenuView.Marker.Kind kind) {
        for (MenuView.Marker marker : all) {
            if (marker.who().id() == who.id()) {
                return;
            }
        }
        double right = right(place);
        double down = down(place);
        if (isInView(place)) {
            all.add(new MenuView.Marker(
                    kind,
                    who,
                    (int) (sight.width() / 2.0 + right - cell / 2),
                    (int) (sight.height() / 2.0 + down - cell / 2),
                    (int) cell));
            return;
        }
        // The line from the middle to the cell, cut where it meets the middle of the frame.
        double part = Math.min(
                (sight.width() - Camera.FRAME) / 2.0 / Math.abs(right),
                (sight.height() - Camera.FRAME) / 2.0 / Math.abs(down));
        all.add(new MenuView.Marker(
                kind == MenuView.Marker.Kind.PING ? MenuView.Marker.Kind.PING_ARROW : MenuView.Marker.Kind.ARROW,
                who,
                (int) (sight.width() / 2.0 + right * part),
                (int) (sight.height() / 2.0 + down * part),
                (int) (Math.atan2(down, right) * 180 / Math.PI)));
    }

    /** From the middle of the canvas to the middle of the cell. */
    private double right(Place place) {
        return sight.left() + ((double) place.x() - sight.middle().x() + 0.5) * cell - sight.width() / 2.0;
    }

    private double down(Place place) {
        return sight.top() + ((double) place.y() - sight.middle().y() + 0.5) * cell - sight.height() / 2.0;
    }
}
