package masume.room.known;

import masume.room.known.KnownRoom.Standing;

/** This browser's one place in a room, as one of its tabs sees it. The tab that has taken it last has it. */
public final class OwnPlace {
    private final KnownRooms rooms;
    private final KnownRoom fresh;
    private final String tab;

    /** So if it is not stored now, another page has forgotten it. */
    private boolean wasStored;

    /** The room need not be stored yet. */
    public OwnPlace(KnownRooms rooms, KnownRoom room, String tab) {
        this.rooms = rooms;
        this.tab = tab;
        fresh = room;
    }

    /** As it is stored now. */
    public KnownRoom room() {
        KnownRoom stored = rooms.find(fresh.role(), fresh.game(), fresh.key());
        wasStored |= stored != null;
        return stored != null
                ? stored
                : wasStored ? fresh.with(Standing.FORGOTTEN).withTab(KnownRoom.NO_TAB) : fresh;
    }

    public boolean isHost() {
        return fresh.role() == KnownRoom.Role.HOSTED;
    }

    /** No tab has left, closed or forgotten the room since it was last entered. */
    public boolean isInside() {
        return room().standing() == Standing.INSIDE;
    }

    public boolean isReplaced() {
        return room().standing() == Standing.REPLACED;
    }

    public boolean isMine() {
        return room().tab().equals(tab);
    }

    public boolean isFree() {
        return room().tab().equals(KnownRoom.NO_TAB);
    }

    public void take(String linkQuery, int now) {
        rooms.keep(room().entered(linkQuery, now).withTab(tab));
        wasStored = true;
        rooms.dropOldest();
    }

    /** Another tab may have it. */
    public void release() {
        if (isMine()) {
            rooms.keep(room().withTab(KnownRoom.NO_TAB));
        }
    }

    /** For all of this browser's tabs. */
    public void giveUp(Standing standing) {
        rooms.keep(room().with(standing).withTab(KnownRoom.NO_TAB));
    }

    public void noteHostName(String name) {
        if (isMine() && !name.equals(room().hostName())) {
            rooms.keep(room().withHostName(name));
        }
    }
}
