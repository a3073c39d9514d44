package masume.room;

import java.util.List;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.room.wire.Room;
import org.jspecify.annotations.Nullable;

/** Consent that outlasts a reload, and not the tab. With it goes what the tab knows of its guest, where no other storage does. */
public final class TabConsent implements Consent {
    /** In place of a guest's secret: the browser has stored that. */
    private static final String STORED = "stored";

    private final Consumer<String> keep;

    /** The room's key and the contacts. Where the session's storage is blocked, only this remembers them. */
    private String terms;

    private String secret;

    /** Given the text that the tab has kept, and the way to keep another. */
    public TabConsent(String kept, Consumer<String> keep) {
        this.keep = keep;
        List<String> lines = TextInput.split(kept + "\n", '\n');
        terms = lines.get(0);
        secret = lines.get(1);
    }

    @Override
    public boolean covers(Room room) {
        return terms.contains(room.key()) && room.contacts().areAmong(terms);
    }

    @Override
    public void give(Room room) {
        set(room.key() + " " + room.contacts().hosts(), "");
    }

    @Override
    public void withdraw() {
        set("", "");
    }

    void noteGuest(String guestsSecret, boolean stored) {
        set(terms, stored ? STORED : guestsSecret);
    }

    /** For a room that the browser does not list: the secret that it could not store, if there is one. */
    @Nullable
    String unstoredSecretFor(String key) {
        return terms.contains(key) && !secret.isEmpty() && !wasStored() ? secret : null;
    }

    /** So if the browser does not list the room, it has been forgotten. */
    boolean wasStored() {
        return secret.equals(STORED);
    }

    private void set(String newTerms, String newSecret) {
        terms = newTerms;
        secret = newSecret;
        keep.accept(terms + "\n" + secret);
    }
}
