package masume.endless.presenter;

import masume.endless.local.RoomTalk;
import masume.page.Environment;
import masume.page.Message;
import masume.page.line.LazyScript;
import masume.room.GuestTalk;

/** The two ways to a link: the invitation, which the room script makes, and the link to a spot. */
public final class Inviting {
    private final Environment page;
    private final EndlessView view;
    private final Destination destination;
    private final Session session;
    private final Camera camera;
    private final LazyScript script;
    private final boolean possible;
    private String roomLink = "";

    Inviting(
            Environment page,
            EndlessView view,
            Connections connections,
            Destination destination,
            Session session,
            Camera camera) {
        this.page = page;
        this.view = view;
        this.destination = destination;
        this.session = session;
        this.camera = camera;
        possible = connections.hasRooms() && (destination.isLocal() || destination.isRoom());
        script = new LazyScript(page.notices(), connections.scripts(), RoomTalk.SCRIPT);
        script.line().on(GuestTalk.LINK, in -> {
            roomLink = in.text();
            if (destination.isLocal()) {
                session.showHosting(!roomLink.isEmpty());
            }
        });
    }

    LazyScript script() {
        return script;
    }

    boolean isPossible() {
        return possible;
    }

    public void invite() {
        view.openInvitation();
        session.takeOver();
        script.require(() -> {});
    }

    /** A plain link to a local world leads each friend to a world of their own, and the player must know that. */
    public void copySpot() {
        int fragment = roomLink.indexOf('#');
        if (fragment >= 0) {
            page.sharing()
                    .copy(roomLink.substring(0, fragment) + (roomLink.contains("?") ? "&x=" : "?x=") + camera.middleX()
                            + "&y=" + camera.middleY() + roomLink.substring(fragment));
            return;
        }
        page.sharing().copy(destination.linkToSpot(camera.middleX(), camera.middleY()));
        if (destination.isLocal() && possible) {
            page.notices().offer(Message.of("endless.own-world"), Message.of("endless.invite"), this::invite);
        } else if (destination.isLocal()) {
            page.notices().show(Message.of("endless.own-world"));
        }
    }
}
