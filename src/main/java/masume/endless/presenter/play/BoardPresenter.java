package masume.endless.presenter.play;

import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.time.FrameLoop;

/** Moves the view over the board, keeps the blocks in it watched, and sends clicks. Distances are in CSS pixels. */
public final class BoardPresenter {
    private static final int NO_SCORE = Integer.MIN_VALUE;
    private static final int GLIDE_FRAMES = 10;
    private static final double ZOOM_STEP = 1.25;

    /** Cells beyond the view that are watched too, so that a short pan shows no gap. */
    private static final int MARGIN = 12;

    private final Camera camera = new Camera();
    private final Environment page;
    private final EndlessView view;
    private final SavedView savedView;
    private final Session session;
    private final Scoreboard scoreboard;
    private final Mirror mirror;
    private final MinimapTiles minimap;
    private final KeyCursor cursor;
    private final Tutorial tutorial;
    private final FrameLoop loop;
    private boolean placed;
    private boolean played;
    private int points = NO_SCORE;

    /** The open cell that this player last clicked, or else where newcomers arrive. */
    private Place land = new Place(0, 0);

    private Place clicked = land;
    private char clickedWas;
    private boolean pinging;
    private boolean hasCompany;
    private Runnable onFrame = () -> {};
    private int glideFrames;
    private double glideRight;
    private double glideDown;

    public BoardPresenter(
            Environment page, EndlessView view, Destination destination, Session session, Scoreboard scoreboard) {
        this.page = page;
        this.view = view;
        savedView = new SavedView(page, destination, camera);
        this.session = session;
        this.scoreboard = scoreboard;
        mirror = new Mirror(session::send);
        minimap = new MinimapTiles(page.clock(), camera, session::send);
        cursor = new KeyCursor(page.notices(), this, camera, mirror);
        tutorial = new Tutorial(page, view, camera, mirror);
        loop = new FrameLoop(page.clock(), this::frame);
        placed = savedView.restore();
    }

    public void open() {
        page.visibility().onHidden(() -> {
            if (placed) {
                savedView.remember();
            }
        });
        // Its card takes room from a bounded board, so it must be there before that is fitted.
        tutorial.update();
        camera.fit(view.measure());
        redraw();
    }

    public Camera camera() {
        return camera;
    }

    public Mirror mirror() {
        return mirror;
    }

    public MinimapTiles minimap() {
        return minimap;
    }

    public KeyCursor cursor() {
        return cursor;
    }

    public Tutorial tutorial() {
        return tutorial;
    }

    public void onFrame(Runnable listener) {
        onFrame = listener;
    }

    public void redraw() {
        loop.request();
    }

    public void hear(Reply reply) {
        mirror.apply(reply);
        if (reply instanceof Reply.Snapshot || reply instanceof Reply.Update || reply instanceof Reply.Claims) {
            showNews(reply);
        } else if (reply instanceof Reply.Players players) {
            hasCompany = players.count() > 1;
            setPinging(pinging);
        } else if (reply instanceof Reply.Minimap part && minimap.put(part)) {
            redraw();
        } else if (reply instanceof Reply.You you) {
            minimap.takeTurnOf(you.id());
        } else if (reply instanceof Reply.Done) {
            finishClick();
        } else if (reply instanceof Reply.Score score) {
            showGain(score.points());
        } else if (reply instanceof Reply.Welcome welcome) {
            arrive(welcome);
        } else if (reply == Reply.Notice.RESET) {
            mirror.clear();
            placed = false;
        }
    }

    private void showNews(Reply reply) {
        showCells();
        if (reply instanceof Reply.Snapshot) {
            tutorial.lookAgain();
        } else if (reply instanceof Reply.Update update && update.opensCells()) {
            minimap.refreshSoon();
        }
    }

    private void finishClick() {
        char now = mirror.cell(clicked.x(), clicked.y());
        cursor.announce();
        land = Cells.isOpen(now) ? clicked : land;
        tutorial.clicked(clickedWas, now);
    }

    private void arrive(Reply.Welcome welcome) {

        mirror.rejoin(welcome.rules());
        view.dockControls(welcome.rules().isBounded());
        camera.fit(view.measure());
        camera.bound(welcome.rules());
        points = NO_SCORE;
        land = new Place(welcome.x(), welcome.y());
        if (!placed) {
            placed = true;
            camera.arriveAt(welcome.x(), welcome.y());
        }
        look();
        showCells();
    }

    /** A score comes before the end of the answer to its click. Points from another window have no click here. */
    private void showGain(int total) {
        Place cell = mirror.clickInHand();
        if (cell != null && points != NO_SCORE && total != points) {
            view.showGain(total - points, camera.middleOf(cell));
        }
        points = total;
    }

    private void showCells() {
        view.cellsChanged();
        redraw();
    }

    /** A plain click opens a covered cell, and chords on a number. */
    public void primary(Place cell) {
        click(
                Cells.isNumber(mirror.cell(cell.x(), cell.y())) ? Request.Click.Kind.CHORD : Request.Click.Kind.OPEN,
                cell);
    }

    public void click(Request.Click.Kind kind, Place cell) {
        if (pinging) {
            ping(cell);
        } else if (session.isJoined() && !scoreboard.isFrozen()) {
            clickedWas = mirror.cell(cell.x(), cell.y());
            mirror.click(kind, cell.x(), cell.y());
            clicked = cell;
            if (!played) {
                played = true;
                page.embeddingPage().started();
            }
        }
    }

    /** Marks a cell for the others. */
    public void ping(Place cell) {
        if (hasCompany && session.isJoined()) {
            session.send(new Request.Ping(cell));
        }
        setPinging(false);
    }

    /** The next click is a ping. */
    public void togglePinging() {
        setPinging(!pinging);
    }

    private void setPinging(boolean wanted) {
        pinging = wanted && hasCompany;
        view.showPing(hasCompany, pinging);
    }

    public void pan(double right, double down) {
        camera.pan(right, down);
        redraw();
    }

    /** Moves a part of the view's size that way, visibly. */
    public void glide(int right, int down) {
        glideFrames = page.visibility().prefersStillness() ? 1 : GLIDE_FRAMES;
        double step = Math.min(camera.width(), camera.height()) / 2.5 / glideFrames;
        glideRight = right * step;
        glideDown = down * step;
        redraw();
    }

    public void zoom(double factor, double canvasX, double canvasY) {
        camera.zoomAt(factor, canvasX, canvasY);
        redraw();
    }

    public void zoomStep(boolean in) {
        zoom(in ? ZOOM_STEP : 1 / ZOOM_STEP, camera.width() / 2.0, camera.height() / 2.0);
    }

    public void returnToLand() {
        lookAt(land);
    }

    public void lookAt(Place cell) {
        camera.centre(cell.x(), cell.y());
        redraw();
    }

    /** Given a point of the minimap, from its middle, in parts of its side. */
    public void jump(double right, double down) {
        int span = minimap.span();
        camera.centre(camera.middleX() + (int) (right * span), camera.middleY() + (int) (down * span));
        redraw();
    }

    private void frame() {
        camera.fit(view.measure());
        if (glideFrames > 0) {
            glideFrames--;
            pan(glideRight, glideDown);
        }
        savedView.noteView();
        if (session.isJoined()) {
            look();
            minimap.follow();
            tutorial.update();
        }
        view.draw(cursor.cell());
        onFrame.run();
    }

    private void look() {
        mirror.look(
                camera.cellX(0) - MARGIN,
                camera.cellY(0) - MARGIN,
                camera.cellX(camera.width()) + MARGIN,
                camera.cellY(camera.height()) + MARGIN);
    }
}
