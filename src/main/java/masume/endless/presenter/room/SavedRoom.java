package masume.endless.presenter.room;

import java.util.ArrayList;
import java.util.List;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.endless.local.SavedPlayers;
import org.jspecify.annotations.Nullable;

/** A world's room, as it is kept with the world: its key, and the guests who have been in it. */
final class SavedRoom {
    /** Under one key. Each takes a few bytes of every score that is written. */
    private static final int MOST_GUESTS = 250;

    private static final Envelope ENVELOPE = new Envelope("r", 1);

    static final class Guest {
        final int id;

        /** Empty once the key has been replaced: the id stays taken, since land and scores bear it. */
        String code = "";

        String name = "";
        boolean removed;

        private Guest(int id) {
            this.id = id;
        }
    }

    private final List<Guest> guests = new ArrayList<>();
    private String key = "";

    static SavedRoom decode(String sheet) {
        return ENVELOPE.open(sheet, in -> {
            var room = new SavedRoom();
            room.key = in.text();
            for (int left = in.count(); left > 0; left--) {
                Guest guest = room.add(in.text());
                guest.name = in.text();
                guest.removed = in.flag();
            }
            return room;
        });
    }

    String encode() {
        var out = new ByteWriter().text(key).number(guests.size());
        for (Guest guest : guests) {
            out.text(guest.code).text(guest.name).flag(guest.removed);
        }
        return ENVELOPE.wrap(out);
    }

    /** Empty until the room is first opened. */
    String key() {
        return key;
    }

    void setKey(String next) {
        key = next;
    }

    void forgetCodes() {
        for (Guest guest : guests) {
            guest.code = "";
            guest.removed = false;
        }
    }

    List<Guest> guests() {
        return guests;
    }

    @Nullable
    Guest withCode(String code) {
        for (Guest guest : guests) {
            if (guest.code.equals(code)) {
                return guest;
            }
        }
        return null;
    }

    boolean isFull() {
        int known = 0;
        for (Guest guest : guests) {
            known += guest.code.isEmpty() ? 0 : 1;
        }
        return known >= MOST_GUESTS;
    }

    Guest add(String code) {
        var guest = new Guest(SavedPlayers.HOST + 1 + guests.size());
        guest.code = code;
        guests.add(guest);
        return guest;
    }
}
