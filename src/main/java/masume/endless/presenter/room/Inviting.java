package masume.endless.presenter.room;

import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.Names;
import masume.page.Environment;
import masume.page.message.Message;
import masume.room.Contacts;
import masume.room.Hosting;
import masume.room.Joining;
import masume.room.RoomServices;

/** The page's part in a room, as its host or as a guest, and the two links that it gives out: the room's, and a spot's. */
public final class Inviting {
    private final Environment page;
    private final RoomView view;
    private final Destination destination;
    private final Session session;
    private final Camera camera;
    private final Contacts contacts;
    private final WorldRoom ownRoom;
    private final Joining joining;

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
        ownRoom = new WorldRoom(page, view, services, destination.board(), session);
        joining = new Joining(page, view, services);
    }

    public WorldRoom ownRoom() {
        return ownRoom;
    }

    public Hosting hosting() {
        return ownRoom.hosting();
    }

    public Joining joining() {
        return joining;
    }

    public void invite() {
        view.openInvitation();
        session.takeOver();
    }

    public void leaveRoom() {
        destination.goToLocalWorld(Names.DEFAULT_BOARD);
    }

    /** A plain link to a local world leads each friend to a world of their own, and the player must know that. */
    public void copySpot() {
        String room = destination.isRoom()
                ? contacts.linkTo(destination.room())
                : hosting().link();
        if (!room.isEmpty()) {
            int fragment = room.indexOf('#');
            String spot = (room.contains("?") ? "&x=" : "?x=") + camera.middleX() + "&y=" + camera.middleY();
            page.sharing().copy(room.substring(0, fragment) + spot + room.substring(fragment));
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
