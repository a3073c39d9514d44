package masume.room;

import java.util.HashMap;
import java.util.Map;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** Says who has come and who has left: in a notice, and while the tab is hidden, in its title. */
final class RoomNews {
    /** Whoever is back within this time has only reloaded, or changed tabs. */
    private static final int GRACE_MILLIS = 3000;

    private final Map<String, Runnable> departures = new HashMap<>();
    private final Environment page;
    private final InvitationView view;
    private @Nullable Message unseen;

    RoomNews(Environment page, InvitationView view) {
        this.page = page;
        this.view = view;
        page.visibility().onShown(this::catchUp);
    }

    /** The news is told unless the same person has only just left. */
    void arrive(String who, Runnable news) {
        Runnable cancel = departures.remove(who);
        (cancel == null ? news : cancel).run();
    }

    /** The news is told unless the same person is back at once. */
    void depart(String who, Runnable news) {
        departures.put(who, page.clock().after(GRACE_MILLIS, () -> {
            departures.remove(who);
            news.run();
        }));
    }

    /** The kind is that of one who came, left or was lost. */
    void tell(Note.Kind kind, Message name) {
        Message news = Message.of("room.news." + TextInput.keyword(kind), name);
        if (page.visibility().isHidden()) {
            unseen = news;
            view.showInTitle(news);
        } else {
            page.notices().flash(news);
        }
    }

    /** The page has left the room, so nobody leaves the page. */
    void clear() {
        departures.values().forEach(Runnable::run);
        departures.clear();
    }

    private void catchUp() {
        if (unseen != null) {
            view.showInTitle(null);
            page.notices().flash(unseen);
            unseen = null;
        }
    }
}
