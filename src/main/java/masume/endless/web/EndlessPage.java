package masume.endless.web;

import masume.browser.Clipboard;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.FrameLoop;
import masume.browser.Host;
import masume.browser.Notices;
import masume.browser.Page;
import masume.browser.Presence;
import masume.browser.Texts;
import masume.browser.Timer;
import masume.browser.Updates;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.Cells;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;

/** The client. It turns input into requests and replies into pictures, and never looks behind its link. */
public final class EndlessPage implements Link.Listener, Controls {
    private static final int REFRESH_MILLIS = 10_000;
    private static final int SETTLE_MILLIS = 600;
    private static final int GLIDE_FRAMES = 10;

    /** Cells beyond the view that are watched too, so that a short pan shows no gap. */
    private static final int MARGIN = 12;

    private final FrameLoop loop = new FrameLoop(this::frame);
    private final Timer refresh = new Timer();
    private final Timer settle = new Timer();
    private final Destination destination = new Destination();
    private final Camera camera = new Camera();
    private final Mirror mirror = new Mirror(this::send);
    private final Panel panel = new Panel();
    private final BoardView view = new BoardView(camera, mirror, loop::request);
    private final Minimap minimap = new Minimap(camera, this::send, loop::request);
    private final KeyCursor cursor = new KeyCursor(camera, view, mirror, this);
    private final Menu menu = new Menu(destination, this::isJoined, this::send, this::join);
    private final Link link = destination.isLocal()
            ? new TabLink(destination.board(), destination.seedText(), this, key -> Texts.put("where", key))
            : new SocketLink(destination.socketUrl(), this);
    private boolean placed = destination.restore(camera);
    private boolean joined;
    private boolean offline;
    private boolean played;
    private String offeredSecret = "";
    /** Where this player last clicked, or else where newcomers arrive. */
    private Place land = new Place(0, 0);

    private int glideFrames;
    private double glideRight;
    private double glideDown;

    public static void main(String[] args) {
        Page.start(() -> new EndlessPage().open());
    }

    private void open() {
        Dialogs.start();
        new PointerInput(camera, view, this);
        Dom.onClick("zoom-in", () -> zoom(1.25, camera.width() / 2.0, camera.height() / 2.0));
        Dom.onClick("zoom-out", () -> zoom(0.8, camera.width() / 2.0, camera.height() / 2.0));
        Dom.onClick("copy-spot", () -> Clipboard.copy(destination.linkToSpot(camera.middleX(), camera.middleY())));
        Dom.onClick("to-land", () -> {
            camera.centre(land.x(), land.y());
            loop.request();
        });
        Dialogs.onOpen(this::refresh);
        Presence.onShown(this::refresh);
        Presence.onHidden(() -> {
            if (placed) {
                destination.remember(camera);
            }
            Updates.offer();
        });
        camera.measure();
        loop.request();
    }

    private boolean isJoined() {
        return joined;
    }

    private void send(Request request) {
        link.send(request);
    }

    @Override
    public void onOpen() {
        panel.show(Reply.Notice.BACK_TO_NORMAL);
        join(destination.secret());
    }

    private void join(String secret) {
        offeredSecret = secret;
        send(new Request.Join(destination.board(), secret));
    }

    @Override
    public void onLost() {
        joined = false;
        if (!offline && !menu.expectsHangUp()) {
            halt("endless.lost");
        }
    }

    private void halt(String reason) {
        joined = false;
        offline = true;
        Page.setState("offline");
        Texts.put("where", "endless.where.offline");
        panel.showLossNotice(menu.offerWayOut(reason));
    }

    @Override
    public void onReplies(String lines) {
        for (String line : TextInput.split(lines, '\n')) {
            try {
                Reply reply = Reply.decode(line);
                if (reply != null) {
                    mirror.apply(reply);
                    panel.show(reply);
                    menu.hear(reply);
                    act(reply);
                }
            } catch (Refusal nonsense) {
                Notices.flash("endless.error.malformed");
            }
        }
    }

    private void act(Reply reply) {
        if (reply instanceof Reply.Snapshot || reply instanceof Reply.Update) {
            view.cellsChanged();
            if (reply instanceof Reply.Update && !settle.isPending()) {
                settle.after(SETTLE_MILLIS, () -> minimap.ask(true));
            }
        } else if (reply instanceof Reply.Pointer pointer) {
            view.showPointer(pointer);
        } else if (reply instanceof Reply.Charted charted && minimap.put(charted)) {
            loop.request();
        } else if (reply instanceof Reply.Done) {
            cursor.announce();
        } else if (reply instanceof Reply.Welcome welcome) {
            arrive(welcome);
        } else if (reply instanceof Reply.Secret secret) {
            offeredSecret = secret.code();
        } else if (reply instanceof Reply.Failure failure) {
            fail(failure);
        } else if (reply == Reply.Notice.RESET) {
            mirror.clear();
            placed = false;
            joined = false;
            onOpen();
        } else if (reply == Reply.Notice.FINISHED) {
            Host.ended();
        }
    }

    private void arrive(Reply.Welcome welcome) {
        joined = true;
        offline = false;
        panel.hideLossNotice();
        if (!destination.isLocal()) {
            Texts.put(
                    "where",
                    welcome.idleDays() > 0 ? "endless.where.private" : "endless.where.online",
                    destination.host());
            destination.saveSecret(offeredSecret);
        }
        Page.setState(destination.isLocal() ? "local" : "online");
        mirror.rejoin(welcome.rules());
        camera.bound(welcome.rules());
        land = new Place(welcome.x(), welcome.y());
        if (!placed) {
            placed = true;
            camera.arriveAt(welcome.x(), welcome.y());
        }
        look();
        refresh();
        view.cellsChanged();
    }

    private void fail(Reply.Failure failure) {
        ErrorCode code = failure.code();
        if (code == ErrorCode.UNKNOWN_CODE && offeredSecret.equals(destination.secret())) {
            // The identity was deleted, or the server has started afresh.
            join("");
        } else if (code == ErrorCode.BANNED
                || code == ErrorCode.NO_SUCH_BOARD
                || code == ErrorCode.VERSION
                || (code == ErrorCode.DAMAGED && (destination.isLocal() || !joined))) {
            halt(code.textKey());
            link.close();
        } else if (!joined) {
            halt(code.textKey());
        } else {
            panel.showRefusal(failure);
        }
    }

    /** Others play out of sight too, so the ranking and the minimap are asked for now and then. */
    private void refresh() {
        if (joined && !Presence.isHidden()) {
            send(Request.Word.RANKING);
            minimap.ask(true);
            refresh.after(REFRESH_MILLIS, this::refresh);
        }
    }

    @Override
    public void primary(Place cell) {
        click(
                Cells.isNumber(mirror.cell(cell.x(), cell.y())) ? Request.Click.Kind.CHORD : Request.Click.Kind.OPEN,
                cell);
    }

    @Override
    public void click(Request.Click.Kind kind, Place cell) {
        if (joined && !panel.isFrozen()) {
            mirror.click(kind, cell.x(), cell.y());
            land = cell;
            if (!played) {
                played = true;
                Host.started();
            }
        }
    }

    @Override
    public void pan(double right, double down) {
        camera.pan(right, down);
        loop.request();
    }

    @Override
    public void glide(int right, int down) {
        glideFrames = Page.prefersReducedMotion() ? 1 : GLIDE_FRAMES;
        double step = Math.min(camera.width(), camera.height()) / 2.5 / glideFrames;
        glideRight = right * step;
        glideDown = down * step;
        loop.request();
    }

    @Override
    public void zoom(double factor, double canvasX, double canvasY) {
        camera.zoomAt(factor, canvasX, canvasY);
        loop.request();
    }

    private void frame() {
        camera.measure();
        if (glideFrames > 0) {
            glideFrames--;
            pan(glideRight, glideDown);
        }
        if (joined) {
            look();
            minimap.ask(false);
        }
        view.draw();
        minimap.draw();
        Dom.text("spot", camera.middleX() + ", " + camera.middleY());
    }

    private void look() {
        mirror.look(
                camera.cellX(0) - MARGIN,
                camera.cellY(0) - MARGIN,
                camera.cellX(camera.width()) + MARGIN,
                camera.cellY(camera.height()) + MARGIN);
    }
}
