package masume.page.saves;

import masume.page.Environment;
import org.jspecify.annotations.Nullable;

/**
 * Makes a reload come back to the game in sight. If the URL's other parameters lead elsewhere, {@code ?game=} names its
 * slot. A frame's URL is the article's to set, so an embed also stores where its reader went.
 */
public final class Bookmark {
    private static final String PARAMETER = "game";
    private static final String DETOUR = "detour.";

    private final Environment page;
    private final SaveSlots<?> slots;
    private final String detour;

    /** The arrival is the slot to which the URL led when the page opened. */
    public Bookmark(Environment page, SaveSlots<?> slots, String arrival) {
        this.page = page;
        this.slots = slots;
        this.detour = DETOUR + arrival;
    }

    /** The slot to open in place of the arrival, if there is one. */
    public @Nullable String marked() {
        String named = page.parameters().text(PARAMETER);
        if (named != null && slots.holdsGame(named)) {
            return named;
        }
        if (named != null) {
            page.parameters().complain("saves.no-such-game", PARAMETER, "", "");
        }
        String taken = page.isEmbedded() ? page.store().readVersioned(detour, slot -> slot) : null;
        return taken != null && slots.holdsGame(taken) && slots.isUnderWay(taken) ? taken : null;
    }

    /** Given the slot in sight, and the one to which the URL's other parameters lead now. */
    public void mark(String inSight, String addressed) {
        if (inSight.equals(addressed)) {
            page.parameters().drop(PARAMETER);
        } else {
            page.parameters().set(PARAMETER, inSight);
        }
    }

    /** The game in this slot has just been played. */
    public void notePlay(String slot) {
        if (page.isEmbedded() && detour.equals(DETOUR + slot)) {
            page.store().remove(detour);
        } else if (page.isEmbedded()) {
            page.store().tryWriteVersioned(detour, 1, slot);
        }
    }
}
