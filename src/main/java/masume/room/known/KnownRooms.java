package masume.room.known;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.page.Environment;
import masume.room.known.KnownRoom.Role;
import masume.room.known.KnownRoom.Standing;
import org.jspecify.annotations.Nullable;

/** This browser's rooms. Each has a key of its own in the storage, so tabs in different rooms leave each other alone. */
public final class KnownRooms {
    /** How the names of a guest's rooms begin. A guest is one browser, so no import brings these. */
    public static final String JOINED = "room.joined.";

    private static final String PREFIX = "room.";

    /** Of the rooms that were joined, and again of the links that were replaced. */
    private static final int MOST = 12;

    /** Where the second release kept the key of its one room for matches. */
    private static final String RELEASED_SETTING = "versus.room";

    private final Environment page;

    public KnownRooms(Environment page) {
        this.page = page;
        String key = page.settings().load(RELEASED_SETTING, text -> text);
        if (key != null && find(Role.HOSTED, "versus", key) == null) {
            keep(KnownRoom.hosted("versus", key, ""));
        }
        if (key != null && page.store().hasSavedAll()) {
            page.settings().remove(RELEASED_SETTING);
        }
    }

    private static String nameOf(Role role, String game, String key) {
        return PREFIX + TextInput.keyword(role) + "." + game + "." + key;
    }

    public @Nullable KnownRoom find(Role role, String game, String key) {
        return page.store().readVersioned(nameOf(role, game, key), text -> KnownRoom.decode(role, game, key, text));
    }

    /** The last to have been entered comes first. */
    public List<KnownRoom> all() {
        var rooms = new ArrayList<KnownRoom>();
        for (String name : page.store().names(PREFIX)) {
            List<String> parts = TextInput.split(name, '.');
            Role role = parts.size() == 4 ? TextInput.constant(parts.get(1), Role.values()) : null;
            KnownRoom room = role == null ? null : find(role, parts.get(2), parts.get(3));
            if (room != null) {
                rooms.add(room);
            }
        }
        rooms.sort((one, other) -> Integer.compare(other.seenAt(), one.seenAt()));
        return rooms;
    }

    /** The room that this browser would open for this world, if it has ever had one. */
    public @Nullable KnownRoom hostedFor(String game, String world) {
        List<KnownRoom> rooms = allHostedFor(game, world);
        return rooms.isEmpty() ? null : rooms.get(0);
    }

    /** An import can bring more than one. */
    public List<KnownRoom> allHostedFor(String game, String world) {
        List<KnownRoom> rooms = all();
        rooms.removeIf(room -> room.role() != Role.HOSTED
                || room.standing() == Standing.REPLACED
                || !room.game().equals(game)
                || !room.world().equals(world));
        return rooms;
    }

    public void keep(KnownRoom room) {
        page.store().writeVersioned(nameOf(room.role(), room.game(), room.key()), 1, room.encode());
    }

    public void remove(KnownRoom room) {
        page.store().remove(nameOf(room.role(), room.game(), room.key()));
    }

    /** A tab that is in the room leaves it. {@link #keep} undoes this. */
    public void forget(KnownRoom room) {
        if (room.role() == Role.HOSTED) {
            keep(room.with(Standing.FORGOTTEN));
        } else {
            remove(room);
        }
    }

    public void dropOldest() {
        int joined = 0;
        int replaced = 0;
        for (KnownRoom room : all()) {
            if (room.role() == Role.JOINED
                    ? ++joined > MOST
                    : room.standing() == Standing.REPLACED && ++replaced > MOST) {
                remove(room);
            }
        }
    }
}
