package masume.home.presenter;

import java.util.ArrayList;
import java.util.Map;
import masume.core.Day;
import masume.page.Environment;
import masume.page.message.Message;
import masume.room.known.KnownRoom;
import masume.room.known.KnownRooms;

/** The rooms that this browser hosts or has joined. */
final class RoomList {
    private final Environment page;
    private final HomeView view;
    private final Map<String, Message> games;
    private final KnownRooms rooms;

    /** Given the names of the site's games that have rooms, by their folders. */
    RoomList(Environment page, HomeView view, Map<String, Message> games) {
        this.page = page;
        this.view = view;
        this.games = games;
        rooms = new KnownRooms(page);
    }

    void show() {
        var rows = new ArrayList<HomeView.Room>();
        for (KnownRoom room : rooms.all()) {
            Message game = games.get(room.game());
            if (room.isListed() && game != null) {
                var offer = new HomeView.Offer(room.address(), titleOf(room), aboutOf(room, game));
                rows.add(new HomeView.Room(offer, () -> forget(room)));
            }
        }
        view.showRooms(rows);
    }

    private static Message titleOf(KnownRoom room) {
        if (room.role() == KnownRoom.Role.HOSTED) {
            return Message.of("home.room.own");
        }
        return room.hostName().isEmpty()
                ? Message.of("home.room.nameless")
                : Message.of("home.room.named", room.hostName());
    }

    private static Message aboutOf(KnownRoom room, Message game) {
        Day day = Day.ofSecond(room.seenAt());
        return room.seenAt() == 0 ? game : Message.of("home.room.when", game, day.date());
    }

    private void forget(KnownRoom room) {
        rooms.forget(room);
        show();
        page.notices().offer(Message.of("home.room.forgotten"), Message.of("home.room.undo"), () -> {
            rooms.keep(room);
            show();
        });
    }
}
