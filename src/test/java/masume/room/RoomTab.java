package masume.room;

import java.util.function.Consumer;
import masume.page.FakePage;

/** A page that can be in a room. */
public interface RoomTab<T extends FakePage> {
    FakeInvitation room();

    T inRoom(Consumer<RoomPresenter> button);

    T reload();
}
