package masume.endless.presenter.menu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Scoreboard;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.time.FrameLoop;
import masume.page.time.Timer;

/** The other players: who is here, where they click and ping, and which way those out of view are. */
final class OtherPlayers {
    private static final int CLICK_MILLIS = 2500;
    private static final int PING_MILLIS = 6000;

    /** For so long, a player's last click says more of where they are than the middle of their view does. */
    private static final int BUSY_MILLIS = 10_000;

    /** Up to so many, they are friends, and are asked after every second. In a crowd only the nearest few get arrows. */
    private static final int FEW = 12;

    private static final int ASK_MILLIS = 1000;
    private static final int ASK_IN_CROWD_MILLIS = 15_000;
    private static final int ARROWS_IN_CROWD = 4;

    private record Event(Reply.Person who, double at) {}

    private final Map<Integer, Event> clicks = new HashMap<>();
    private final Map<Integer, Event> pings = new HashMap<>();
    private final Environment page;
    private final MenuView view;
    private final Session session;
    private final BoardPresenter board;
    private final FrameLoop loop;
    private final Timer asking;
    private final Timer fading;
    private List<Reply.Person> nearest = new ArrayList<>();
    private String listed = "";
    private int players;

    OtherPlayers(Environment page, MenuView view, Session session, BoardPresenter board) {
        this.page = page;
        this.view = view;
        this.session = session;
        this.board = board;
        loop = new FrameLoop(page.clock(), this::show);
        asking = new Timer(page.clock());
        fading = new Timer(page.clock());
        page.visibility().onShown(this::ask);
        board.onFrame(this::show);
    }

    void hear(Reply reply) {
        if (reply instanceof Reply.Pointer pointer) {
            note(clicks, pointer.who());
        } else if (reply instanceof Reply.Ping ping) {
            note(pings, ping.who());
            page.notices()
                    .announce(Message.of(
                            "endless.pinged",
                            friend(ping.who()).name(),
                            ping.who().cell().x(),
                            ping.who().cell().y()));
        } else if (reply instanceof Reply.People people) {
            list(people.others());
        } else if (reply instanceof Reply.Players count) {
            players = count.count();
            if (players <= 1) {
                forget();
            } else if (!asking.isPending()) {
                asking.after(0, this::ask);
            }
        }
    }

    void ask() {
        if (players > 1 && session.isJoined() && !page.visibility().isHidden()) {

            session.send(new Request.People(board.camera().middle()));
            asking.after(players <= FEW ? ASK_MILLIS : ASK_IN_CROWD_MILLIS, this::ask);
        }
    }

    void forget() {
        clicks.clear();
        pings.clear();
        list(List.of());
    }

    private void note(Map<Integer, Event> events, Reply.Person who) {
        events.put(who.id(), new Event(who, page.clock().now()));
        loop.request();
    }

    /** The list is in the order of the ids and changes only when they do, so that no button moves under a finger. */
    private void list(List<Reply.Person> others) {
        nearest = others;
        var friends = new ArrayList<MenuView.Friend>();
        var names = new StringBuilder();
        var inOrder = new ArrayList<>(others);
        inOrder.sort((one, other) -> Integer.compare(one.id(), other.id()));
        for (Reply.Person person : inOrder) {
            friends.add(friend(person));
            names.append(person.id()).append('\t').append(person.name()).append('\t');
        }
        if (!names.toString().equals(listed)) {
            listed = names.toString();
            view.showFriends(friends);
        }
        loop.request();
    }

    private MenuView.Friend friend(Reply.Person person) {
        return new MenuView.Friend(person.id(), Scoreboard.nameOf(person.id(), person.name()), () -> {
            view.closeDialog();
            board.lookAt(whereIs(person));
        });
    }

    private Place whereIs(Reply.Person person) {
        Event event = pings.getOrDefault(person.id(), clicks.get(person.id()));
        if (event != null) {
            return event.who().cell();
        }
        for (Reply.Person latest : nearest) {
            if (latest.id() == person.id()) {
                return latest.cell();
            }
        }
        return person.cell();
    }

    private void show() {
        double now = page.clock().now();
        clicks.values().removeIf(click -> now - click.at() >= BUSY_MILLIS);
        pings.values().removeIf(ping -> now - ping.at() >= PING_MILLIS);
        var markers = new Markers(board.camera());
        for (Event ping : pings.values()) {
            markers.add(friend(ping.who()), ping.who().cell(), MenuView.Marker.Kind.PING);
        }
        for (Event click : clicks.values()) {
            if (now - click.at() < CLICK_MILLIS && markers.isInView(click.who().cell())) {
                markers.add(friend(click.who()), click.who().cell(), MenuView.Marker.Kind.CLICK);
            }
        }
        for (int i = 0; i < Math.min(nearest.size(), players <= FEW ? FEW : ARROWS_IN_CROWD); i++) {
            markers.add(friend(nearest.get(i)), whereIs(nearest.get(i)), MenuView.Marker.Kind.RESTING);
        }
        view.showMarkers(markers.all());
        if (!fading.isPending() && clicks.size() + pings.size() > 0) {
            fading.after(CLICK_MILLIS / 5, loop::request);
        }
    }
}
