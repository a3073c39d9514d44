package masume.endless.presenter.room;

import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.Connections;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.DatabaseConnection;
import masume.page.transport.Transport;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomState;
import masume.room.known.KnownRoom;
import masume.room.wire.Contacts;
import org.jspecify.annotations.Nullable;

/** The page's part in a room, as its host or as a guest, and the two links that it gives out: the room's, and a spot's. */
public final class Inviting {
    private final Environment page;
    private final RoomView view;
    private final Destination destination;
    private final Session session;
    private final Camera camera;
    private final Contacts contacts;
    private final WorldRoom ownRoom;
    private final RoomPresenter room;

    /** As the referee last gave it. Null until the player has arrived. */
    private @Nullable String nickname;

    public Inviting(
            Environment page,
            RoomView view,
            RoomServices services,
            Destination destination,
            Session session,
            Camera camera) {
        this.page = page;
        this.view = view;
        this.destination = destination;
        this.session = session;
        this.camera = camera;
        contacts = services.contacts();
        ownRoom = new WorldRoom(page, view, services, destination.board(), session, this::useOwnName);
        room = ownRoom.presenter();
    }

    public RoomPresenter room() {
        return room;
    }

    /** Opens the session, and for a link to a room, that room. */
    public void open(Connections connections) {
        session.open(connections, ownRoom, () -> visit(connections.database()));
        if (!destination.ownRoom().isEmpty()) {
            room.follow(destination.ownRoom());
        }
        page.visibility().onShown(this::resumeHosting);
        if (page.parameters().isOn("invite")) {
            page.parameters().drop("invite");
            if (destination.allowsInviting()) {
                view.openInvitation();
            }
        }
    }

    /** Nobody is a guest of their own world. */
    private Transport visit(DatabaseConnection.Opener database) {
        RoomKeys.findWorld(database, destination.room(), world -> {
            if (world == null) {
                room.follow(destination.room());
                return;
            }
            RoomKeys.adopt(page, destination.room(), world);
            if (page.store().hasSavedAll()) {
                page.address().reload();
            } else {
                destination.goToLocalWorld(world);
            }
        });
        return room.toHost();
    }

    /** Another tab may have the room open, and this one is the newer. */
    private void resumeHosting() {
        if (destination.isLocal() && session.isJoined() && room.state() == RoomState.OUTSIDE) {
            room.resumeHosting(false);
        }
    }

    public void hear(Reply reply) {
        if (reply instanceof Reply.You you && (destination.isLocal() || destination.isRoom())) {
            boolean arriving = nickname == null;
            boolean renamed = !arriving && !you.name().equals(nickname);
            nickname = you.name();
            if (!you.name().isEmpty() && (renamed || !room.ownName().isAskedFor())) {
                room.ownName().choose(you.name());
            }
            if (arriving && (room.state() == RoomState.OWN_LINK || room.state() == RoomState.OPENING)) {
                session.takeOver();
            } else if (arriving) {
                resumeHosting();
            }
            useOwnName();
        }
    }

    /** In a room, a player goes by the name that they gave for rooms. */
    private void useOwnName() {
        String name = room.ownName().get();
        if (room.state().isInside() && nickname != null && !name.isEmpty() && !name.equals(nickname)) {
            session.send(new Request.Rename(name));
        }
    }

    public void invite() {

        view.openInvitation();
        session.takeOver();
    }

    public void leaveRoom() {
        room.leave();
        destination.goToLocalWorld(Names.DEFAULT_BOARD);
    }

    /** A plain link to a local world leads each friend to a world of their own, and the player must know that. */
    public void copySpot() {
        KnownRoom known = room.known();
        if (known != null && room.state().stage() != RoomState.Stage.OUTSIDE) {
            String link = contacts.linkTo(known.key());
            int fragment = link.indexOf('#');
            String spot = (link.contains("?") ? "&x=" : "?x=") + camera.middleX() + "&y=" + camera.middleY();
            page.sharing().copy(link.substring(0, fragment) + spot + link.substring(fragment));
            return;
        }
        page.sharing().copy(destination.linkToSpot(camera.middleX(), camera.middleY()));
        if (destination.isLocal() && destination.allowsInviting()) {
            page.notices().offer(Message.of("endless.own-world"), Message.of("endless.invite"), this::invite);
        } else if (destination.isLocal()) {
            page.notices().show(Message.of("endless.own-world"));
        }
    }
}
