package masume.endless.presenter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;
import masume.mines.State;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.Message;
import masume.page.Transport;

/** The endless page in a fake browser, with a canvas of 20 by 20 cells. */
public final class EndlessTab extends FakePage implements EndlessView {
    public final Map<Place, Integer> gains = new HashMap<>();
    public boolean docked;
    public final EndlessPresenter presenter;
    public State state = State.CONNECTING;
    public String where;
    public String name;
    public String question;
    public List<String> earlierCodes = List.of();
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

    public EndlessTab(FakeBrowser browser, String path) {
        this(browser, path, null);
    }

    /** With a server, the site is that server's own. */
    EndlessTab(FakeBrowser browser, String path, FakeServer server) {
        super(browser, path);
        this.server = server;
        Transport.Opener sockets = (url, listener) -> server.connect(listener, environment.clock());
        presenter = new EndlessPresenter(
                environment, this, new Connections(server == null ? "" : "self", sockets, database(), tabs));
        act(presenter::open);
        browser.pass(20);
    }

    public EndlessTab reload() {
        return new EndlessTab(browser, closeForReload(), server);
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

    public EndlessTab openDialog() {
        act(presenter::onDialogOpen);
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
    public boolean prefersStillness() {
        return false;
    }

    @Override
    public void draw(Place cursor) {}

    @Override
    public void cellsChanged() {}

    @Override
    public void showPointer(int player, Message playerName, Place cell) {}

    @Override
    public void showState(State now) {
        state = now;
    }

    @Override
    public void showWhere(Message text) {
        where = words(text);
    }

    @Override
    public void showPlace(boolean shared, boolean awayFromMainBoard) {}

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
    public void showOtherWorlds(List<String> names) {
        otherWorlds = names;
    }

    @Override
    public void showTutorial(boolean shown) {
        tutorial = shown;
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
        return false;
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
