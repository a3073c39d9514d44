package masume.room.known;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;

/**
 * A room that this browser hosts or has joined.
 *
 * @param game the folder of its page
 * @param world for a host, which of the game's worlds has the room; else empty
 * @param query that of its link
 * @param secret by which the host knows a guest's browser again
 * @param hostName empty unless this browser is a guest, and the host has one
 * @param tab the id of the tab that has this browser's place, or {@link #NO_TAB}
 */
public record KnownRoom(
        Role role,
        String game,
        String key,
        String world,
        String query,
        String secret,
        String hostName,
        Standing standing,
        int seenAt,
        String tab) {
    public enum Role {
        HOSTED,
        JOINED
    }

    /** Stored as a digit, so a new one goes last. */
    public enum Standing {
        /** A tab that has the player's consent goes in without asking. */
        INSIDE,
        LEFT,
        /** It is in no list. The host still knows the link for their own. */
        FORGOTTEN,
        REPLACED
    }

    /** As long as any tab's id, so that the place can change hands when the storage is full. */
    public static final String NO_TAB = "00000000";

    private static final int LINES = 7;

    public static KnownRoom hosted(String game, String key, String world) {
        return new KnownRoom(Role.HOSTED, game, key, world, "", "", "", Standing.INSIDE, 0, NO_TAB);
    }

    public static KnownRoom joined(String game, String key, String secret) {
        return new KnownRoom(Role.JOINED, game, key, "", "", secret, "", Standing.INSIDE, 0, NO_TAB);
    }

    /** Given what its name in the storage says. */
    static KnownRoom decode(Role role, String game, String key, String text) {
        List<String> lines = TextInput.split(text, '\n');
        Refusal.checkIntact(lines.size() == LINES);
        int standing = TextInput.integer(lines.get(4));
        Refusal.checkIntact(standing >= 0 && standing < Standing.values().length);
        Refusal.checkIntact(lines.get(1).isEmpty() || lines.get(1).startsWith("?"));
        return new KnownRoom(
                role,
                game,
                key,
                lines.get(0),
                lines.get(1),
                lines.get(2),
                lines.get(3),
                Standing.values()[standing],
                Math.max(0, TextInput.integer(lines.get(5))),
                lines.get(6));
    }

    String encode() {
        return String.join("\n", world, query, secret, hostName, "" + standing.ordinal(), "" + seenAt, tab);
    }

    public KnownRoom with(Standing next) {
        return new KnownRoom(role, game, key, world, query, secret, hostName, next, seenAt, tab);
    }

    public KnownRoom withTab(String next) {
        return new KnownRoom(role, game, key, world, query, secret, hostName, standing, seenAt, next);
    }

    public KnownRoom withHostName(String next) {
        return new KnownRoom(role, game, key, world, query, secret, next, standing, seenAt, tab);
    }

    /** By a link with this query, at so many seconds since 2020. */
    public KnownRoom entered(String linkQuery, int now) {
        return new KnownRoom(role, game, key, world, linkQuery, secret, hostName, Standing.INSIDE, now, tab);
    }

    public boolean isListed() {
        return standing == Standing.INSIDE || standing == Standing.LEFT;
    }

    /** From the site's top. */
    public String address() {
        return game + "/index.html" + query + "#room=" + key;
    }
}
