package masume.room;

import static java.util.Objects.requireNonNullElse;

import masume.page.Environment;
import masume.page.storage.Settings;
import org.jspecify.annotations.Nullable;

/** What the player is called in every room. It may be empty. */
public final class OwnName {
    private static final String SETTING = "room.name";

    private final Settings settings;
    private final InvitationView view;

    OwnName(Environment page, InvitationView view) {
        this.view = view;
        settings = page.settings();
        view.showOwnName(stored());
    }

    /** Null until the player has been asked. */
    private @Nullable String stored() {
        return settings.load(SETTING, Person::cleanName);
    }

    public String get() {
        return requireNonNullElse(stored(), "");
    }

    public boolean isAskedFor() {
        return stored() != null;
    }

    /** Null is a field that was left as it was shown. */
    public void choose(@Nullable String typed) {
        String name = typed == null ? get() : Person.cleanName(typed);
        settings.save(SETTING, 1, name);
        view.showOwnName(name);
    }
}
