package masume.room;

import java.util.function.Consumer;
import masume.room.wire.Room;

/** Consent that outlasts a reload, and not the tab. */
public final class TabConsent implements Consent {
    private final Consumer<String> keep;

    /** Where the session's storage is blocked, only this remembers them. */
    private String terms;

    /** Given the terms that the tab has kept, and the way to keep others. */
    public TabConsent(String kept, Consumer<String> keep) {
        this.keep = keep;
        terms = kept;
    }

    @Override
    public boolean covers(Room room) {
        return terms.contains(room.key()) && room.contacts().areAmong(terms);
    }

    @Override
    public void give(Room room) {
        terms = room.key() + " " + room.contacts().hosts();
        keep.accept(terms);
    }

    @Override
    public void withdraw() {
        terms = "";
        keep.accept(terms);
    }
}
