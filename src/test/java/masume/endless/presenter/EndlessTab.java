package masume.endless.presenter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.endless.presenter.menu.MenuPresenter;
import masume.endless.presenter.menu.MenuView;
import masume.endless.presenter.play.Camera;
import masume.endless.presenter.play.Connections;
import masume.endless.presenter.play.EndlessView;
import masume.endless.presenter.play.Goals;
import masume.endless.presenter.play.Tutorial;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.mines.State;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.message.Message;
import masume.page.transport.Transport;
import masume.room.FakeInvitation;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomTab;
import masume.room.TabConsent;
import masume.room.wire.Contacts;
import masume.room.wire.Network;

/** The endless page in a fake browser, with a canvas of 20 by 20 cells. */
public final class EndlessTab extends FakePage implements EndlessView, MenuView, RoomTab<EndlessTab> {
    public final FakeRoomView room = new FakeRoomView(this::words);
    public List<Friend> friends = List.of();
    public List<Marker> markers = List.of();
    public Goals.Progress goals;
    public Tutorial.Step step;
    public boolean mayPing;
    public boolean mayInvite;
    public boolean dialogOpen;

    public int ownId;
    public final Map<Place, Integer> gains = new HashMap<>();
    public boolean docked;
    public final EndlessPresenter presenter;
    public State state = State.CONNECTING;
    public String where;
    private String name;
    public String question;
    private List<String> earlierCodes = List.of();
    public List<String> otherWorlds = List.of();
    public List<Rank> ranking;
    public List<Rank> rankingToday;
    public int score;
    public int players;
    public int frozenSeconds;
    public boolean tutorial;
    public boolean atLogIn;
    boolean atBoards;
    String safeCells;
    List<MyBoard> myBoards = List.of();

    private final FakeServer server;
    private Runnable confirmed;
    private final FakeInternet internet;
    private final TabConsent session;

    public EndlessTab(FakeBrowser browser, String path) {
        this(browser, path, null);
    }

    /** With a server, the site is that server's own. */
    public EndlessTab(FakeBrowser browser, String path, FakeServer server) {
        this(browser, path, server, new FakeInternet(0), FakeInvitation.newConsent());
    }

    EndlessTab(FakeBrowser browser, String path, FakeServer server, FakeInternet internet, TabConsent session) {
        super(browser, path);
        this.internet = internet;
        this.session = session;
        this.server = server;
        Transport.Opener sockets = (url, listener) -> server.connect(listener, environment.clock());
        presenter = new EndlessPresenter(
                environment,
                this,
                this,
                room,
                new Connections(
                        server == null ? "" : "self",
                        internet.hasRooms,
                        sockets,
                        database(),
                        tabs,
                        new RoomServices(network(), contacts(), session)));
        act(presenter::open);
        browser.pass(20);
    }

    private Network network() {
        return internet.networkOf(browser, environment.clock());
    }

    private Contacts contacts() {
        return new Contacts(environment, FakeInternet.TRACKERS, "stun:stun.example:3478");
    }

    @Override
    public EndlessTab inRoom(Consumer<RoomPresenter> button) {
        act(() -> button.accept(presenter.inviting().room()));
        return this;
    }

    public EndlessTab invite() {
        act(presenter.inviting()::invite);
        return this;
    }

    @Override
    public FakeInvitation room() {
        return room;
    }

    @Override
    public EndlessTab reload() {
        return new EndlessTab(browser, closeForReload(), server, internet, session);
    }

    public EndlessTab click(Request.Click.Kind kind, int x, int y) {
        act(() -> presenter.board().click(kind, new Place(x, y)));
        return this;
    }

    public EndlessTab flag(int x, int y) {
        return click(Request.Click.Kind.MARK, x, y);
    }

    public void lookAt(int x, int y) {
        Camera camera = presenter.board().camera();
        act(() ->
                presenter.board().pan((x - camera.middleX()) * camera.cell(), (y - camera.middleY()) * camera.cell()));
    }

    public char cell(int x, int y) {
        return presenter.board().mirror().cell(x, y);
    }

    public EndlessTab menu(Consumer<MenuPresenter> button) {

        act(() -> button.accept(presenter.menu()));
        return this;
    }

    /** As the dialog shows it. */
    public String name() {

        return name;
    }

    public List<String> earlierCodes() {

        return earlierCodes;
    }

    public EndlessTab openDialog() {
        dialogOpen = true;
        act(presenter::onMenuOpen);
        dialogOpen = false;
        return this;
    }

    public EndlessTab confirm() {
        act(confirmed);
        return this;
    }

    public String code() {
        return Names.code(menu(MenuPresenter::copyCode).copied);
    }

    public String loaded() {
        return address.loaded;
    }

    @Override
    public Viewport measure() {
        return new Viewport(640, 640, 1);
    }

    @Override
    public void draw(Place cursor) {}

    @Override
    public void cellsChanged() {}

    @Override
    public void showOwnId(int player) {
        ownId = player;
    }

    @Override
    public void showPing(boolean possible, boolean armed) {
        mayPing = possible;
    }

    @Override
    public void showGoals(Goals.Progress progress) {
        goals = progress;
    }

    @Override
    public void closeDialog() {}

    @Override
    public void showFriends(List<Friend> now) {
        friends = now;
    }

    @Override
    public void showMarkers(List<Marker> now) {
        markers = now;
    }

    @Override
    public void showState(State now) {
        state = now;
    }

    @Override
    public void showWhere(Message text) {
        where = words(text);
    }

    @Override
    public void showPlace(boolean shared, boolean guest, boolean awayFromMainBoard, boolean invites) {
        mayInvite = invites;
    }

    @Override
    public void showBoardFacts(boolean owner, int idleDays) {}

    @Override
    public void showScore(int points, int streak, int multiplier) {
        score = points;
    }

    @Override
    public void showFrozen(int seconds) {
        frozenSeconds = seconds;
    }

    @Override
    public void showPlayers(int count) {
        players = count;
    }

    @Override
    public void showOwnName(String own, Message fallback) {
        name = own.isEmpty() ? words(fallback) : own;
    }

    @Override
    public void showRanking(boolean today, List<Rank> ranks) {
        ranking = ranks;
        rankingToday = today ? ranks : rankingToday;
    }

    @Override
    public void showEarlierCodes(List<String> codes) {
        earlierCodes = codes;
    }

    @Override
    public void showOtherWorlds(List<OtherWorld> worlds) {
        otherWorlds = worlds.stream().map(world -> words(world.name())).toList();
    }

    @Override
    public void showTutorial(Tutorial.Step now, boolean pointing) {
        step = now;
        tutorial = now != Tutorial.Step.DONE;
    }

    @Override
    public void clearCodeField() {}

    @Override
    public void returnToLogIn() {
        atLogIn = true;
    }

    @Override
    public void ask(Message text, Runnable ifConfirmed) {
        question = words(text);
        confirmed = ifConfirmed;
    }

    @Override
    public boolean isDialogOpen() {
        return dialogOpen;
    }

    @Override
    public void showSafeCells(Message left) {
        safeCells = left == null ? null : words(left);
    }

    @Override
    public void showMyBoards(List<MyBoard> boards) {
        myBoards = boards;
    }

    @Override
    public void returnToBoards() {
        atBoards = true;
    }

    @Override
    public void showGain(int points, Place point) {
        gains.put(point, points);
    }

    @Override
    public void dockControls(boolean now) {
        docked = now;
    }
}
