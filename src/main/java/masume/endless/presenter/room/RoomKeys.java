package masume.endless.presenter.room;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.endless.local.LocalReferee;
import masume.endless.presenter.play.Destination;
import masume.page.Environment;
import masume.page.storage.Database;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;
import masume.room.known.KnownRoom;
import masume.room.known.KnownRooms;
import org.jspecify.annotations.Nullable;

/** A world carries its room's key. So after an upgrade or an import, a browser can hold a key that it does not list yet. */
final class RoomKeys {
    private RoomKeys() {}

    /**
     * An empty key is that of a world that has never had a room. Whether the room is open is for the consent to say. An import
     * can give a world's name to another, so any other key that is listed under this name is dropped, to be looked for again.
     */
    static void adopt(Environment page, String key, String world) {
        var rooms = new KnownRooms(page);
        KnownRoom known = rooms.find(KnownRoom.Role.HOSTED, Destination.GAME, key);
        if (key.isEmpty() || (known != null && known.standing() == KnownRoom.Standing.REPLACED)) {
            return;
        }
        for (KnownRoom other : rooms.allHostedFor(Destination.GAME, world)) {
            if (!other.key().equals(key)) {
                rooms.remove(other);
            }
        }
        if (known == null) {
            rooms.keep(KnownRoom.hosted(Destination.GAME, key, world));
        }
    }

    /** Calls back with the local world that has this key, or with null. */
    static void findWorld(DatabaseConnection.Opener opener, String key, Consumer<@Nullable String> found) {
        Database.open(opener, database -> {
            if (database == null) {
                found.accept(null);
                return;
            }
            Consumer<@Nullable String> done = world -> {
                database.close();
                found.accept(world);
            };
            database.readAll(
                    WorldKeys.OWNER,
                    owners -> {
                        // An import's copy of a world has the longer name.
                        var names = new ArrayList<>(owners.keySet());
                        names.sort((one, other) -> one.length() - other.length());
                        search(database, names.iterator(), key, done);
                    },
                    () -> done.accept(null));
        });
    }

    private static void search(
            Database database, Iterator<String> owners, String key, Consumer<@Nullable String> done) {
        if (!owners.hasNext()) {
            done.accept(null);
            return;
        }
        String world = WorldKeys.worldOf(owners.next().substring(WorldKeys.OWNER.length()));
        Runnable goOn = () -> search(database, owners, key, done);
        database.read(
                WorldKeys.of(world) + LocalReferee.SAVED_ROOM,
                sheet -> {
                    if (sheet != null && keyIn(sheet).equals(key)) {
                        done.accept(world);
                    } else {
                        goOn.run();
                    }
                },
                goOn);
    }

    private static String keyIn(String sheet) {
        try {
            return SavedRoom.decode(sheet).key();
        } catch (Refusal unreadable) {
            return "";
        }
    }
}
