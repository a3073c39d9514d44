package masume.endless.web;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Consumer;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.Keys;
import masume.browser.widget.Surface;
import masume.core.TextInput;
import masume.endless.presenter.BoardPresenter;
import masume.endless.presenter.EndlessPresenter;
import masume.endless.presenter.EndlessView;
import masume.endless.presenter.EndlessView.State;
import masume.endless.presenter.MenuPresenter;
import masume.endless.protocol.Place;
import masume.page.Clock;
import masume.page.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The whole page: the board and its minimap, the figures around them, and the dialogs. */
final class EndlessDisplay implements EndlessView {
    private static final int GAIN_MILLIS = 900;

    private final Root root;
    private final Clock clock;
    private final Dialogs dialogs;
    private final HTMLElement canvas;
    private @Nullable BoardView board;
    private @Nullable MinimapView minimap;
    private Consumer<String> onWorld = name -> {};
    private Consumer<String> onCode = code -> {};
    private Runnable confirmed = () -> {};

    EndlessDisplay(Root root, Clock clock) {
        this.root = root;
        this.clock = clock;
        dialogs = new Dialogs(root);
        canvas = root.part("board");
    }

    /** The canvases draw the presenter's camera and mirror, so they exist from here on. */
    void connect(EndlessPresenter presenter) {
        BoardPresenter moves = presenter.board();
        board = new BoardView(canvas, clock, moves);
        minimap = new MinimapView(root.part("minimap"), root.part("spot"), moves);
        root.onClick("zoom-in", () -> moves.zoomStep(true));
        root.onClick("zoom-out", () -> moves.zoomStep(false));
        root.onClick("copy-spot", moves::copySpot);
        root.onClick("to-land", moves::returnToLand);
        root.onClick("tutored", () -> {
            presenter.endTutorial();
            Dom.focus(canvas);
        });
        dialogs.onOpen(presenter::onDialogOpen);
        connectMenu(presenter.menu());
    }

    private void connectMenu(MenuPresenter menu) {
        onSubmit("nickname", "rename", () -> menu.rename(typed("nickname")));
        onSubmit("code", "log-in", () -> menu.logIn(typed("code")));
        onSubmit(
                "penalty",
                "create",
                () -> menu.create(typed("width"), typed("height"), typed("density"), typed("penalty")));
        root.onClick("copy-code", menu::copyCode);
        root.onClick("forget", menu::forget);
        root.onClick("new-world", menu::startNewWorld);
        root.onClick("play-locally", menu::playLocally);
        root.onClick("to-main-board", menu::goToMainBoard);
        root.onClick("confirmed", () -> {
            dialogs.close();
            confirmed.run();
        });
        onWorld = menu::goToWorld;
        onCode = menu::logIn;
    }

    private void onSubmit(String field, String button, Runnable action) {
        root.onClick(button, action);
        Keys.onEnter(root.part(field), action);
    }

    private String typed(String field) {
        return root.input(field).getValue();
    }

    BoardView board() {
        return requireNonNull(board);
    }

    @Override
    public Viewport measure() {
        return new Viewport(canvas.getClientWidth(), canvas.getClientHeight(), Surface.density());
    }

    @Override
    public boolean prefersStillness() {
        return Page.prefersReducedMotion();
    }

    @Override
    public void draw(@Nullable Place cursor) {
        board().draw(cursor);
        requireNonNull(minimap).draw();
    }

    @Override
    public void cellsChanged() {
        board().cellsChanged();
    }

    @Override
    public void showPointer(int player, Message name, Place cell) {
        board().showPointer(player, name, cell);
    }

    @Override
    public void showGain(int points, Place point) {
        HTMLElement gain = Dom.append(root.part("gains"), "b", points > 0 ? "won" : "lost");
        gain.setTextContent((points > 0 ? "+" : "−") + Math.abs(points));
        gain.setAttribute("style", "left:" + point.x() + "px;top:" + point.y() + "px");
        clock.after(GAIN_MILLIS, gain::delete);
    }

    @Override
    public void dockControls(boolean docked) {
        Dom.mark(root.element(), "data-docked", docked);
    }

    @Override
    public void showState(State state) {
        root.setState(TextInput.keyword(state));
    }

    @Override
    public void showWhere(Message where) {
        root.text("where", where);
    }

    @Override
    public void showPlace(boolean shared, boolean awayFromMainBoard) {
        Dom.mark(root.element(), "data-shared", shared);
        root.show("to-main-board", awayFromMainBoard);
    }

    @Override
    public void showBoardFacts(boolean owner, int idleDays) {
        root.show("new-world", owner);
        root.show("expiry", idleDays > 0);
        root.text("expiry", Message.of("endless.expiry", idleDays));
    }

    @Override
    public void showScore(int points, int streak, int multiplier) {
        root.text("score", "" + points);
        root.text("streak", streak + " ×" + multiplier);
    }

    @Override
    public void showFrozen(int seconds) {
        root.show("frozen", seconds > 0);
        if (seconds > 0) {
            root.text("frozen", Message.of("endless.frozen", seconds));
        }
    }

    @Override
    public void showPlayers(int count) {
        root.text("players", "" + count);
    }

    @Override
    public void showSafeCells(@Nullable Message left) {
        root.show("safe-cells", left != null);
        if (left != null) {
            root.text("safe-cells", left);
        }
    }

    @Override
    public void showOwnName(String name, Message fallback) {
        root.input("nickname").setValue(name);
        root.input("nickname").setPlaceholder(Texts.get(fallback));
    }

    @Override
    public void showRanking(boolean today, List<Rank> ranks) {
        HTMLElement list = root.emptied(today ? "ranking-today" : "ranking");
        for (Rank rank : ranks) {
            HTMLElement row = Dom.append(Dom.append(list, "li", rank.own() ? "own" : ""), "div", "");
            Dom.append(row, "bdi", "").setTextContent(Texts.get(rank.name()));
            Dom.append(row, "b", "").setTextContent("" + rank.points());
        }
    }

    /** Only a code's start is shown, as someone may be streaming. */
    @Override
    public void showEarlierCodes(List<String> codes) {
        HTMLElement list = emptiedList("earlier-codes", codes);
        for (String code : codes) {
            addButton(list, code.substring(0, Math.min(4, code.length())) + "…", () -> onCode.accept(code));
        }
    }

    @Override
    public void showOtherWorlds(List<String> names) {
        HTMLElement list = emptiedList("other-worlds", names);
        for (String name : names) {
            addButton(list, name, () -> onWorld.accept(name));
        }
    }

    @Override
    public void showMyBoards(List<MyBoard> boards) {
        HTMLElement list = emptiedList("my-boards", boards);
        for (MyBoard board : boards) {
            HTMLElement row = Dom.append(list, "li", "");
            HTMLElement go = addButton(row, board.title(), board.goThere());
            Dom.append(go, "small", "")
                    .setTextContent(Texts.get(Message.of(board.own() ? "endless.known.own" : "endless.known.guest"))
                            + " · " + Texts.get(board.facts()));
            addButton(
                    row,
                    Texts.get(Message.of(board.own() ? "endless.known.delete" : "endless.known.remove")),
                    board.giveUp());
        }
    }

    @Override
    public void returnToBoards() {
        dialogs.open("settings");
    }

    private HTMLElement emptiedList(String section, List<?> entries) {
        root.show(section, !entries.isEmpty());
        return root.within(section).emptied("list");
    }

    private static HTMLElement addButton(HTMLElement list, String label, Runnable action) {
        HTMLElement button = Dom.append(list, "button", "");
        button.setTextContent(label);
        Dom.onClick(button, action);
        return button;
    }

    @Override
    public void showTutorial(boolean shown) {
        root.show("tutorial", shown);
    }

    @Override
    public void returnToLogIn() {
        dialogs.open("people");
        root.focus("code");
    }

    @Override
    public void clearCodeField() {
        root.input("code").setValue("");
    }

    @Override
    public void ask(Message question, Runnable ifConfirmed) {
        confirmed = ifConfirmed;
        root.text("question", question);
        dialogs.open("confirm");
    }

    @Override
    public boolean isDialogOpen() {
        return Dialogs.isAnyOpen();
    }
}
