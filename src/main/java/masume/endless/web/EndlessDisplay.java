package masume.endless.web;

import static java.util.Objects.requireNonNull;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.Surface;
import masume.core.TextInput;
import masume.endless.presenter.EndlessPresenter;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.EndlessView;
import masume.endless.presenter.play.EndlessView.State;
import masume.endless.presenter.play.Goals;
import masume.endless.presenter.play.Tutorial;
import masume.endless.protocol.Place;
import masume.page.message.Message;
import masume.page.time.Clock;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The whole page: the board and its minimap, the figures around them, and the tutorial. */
final class EndlessDisplay implements EndlessView {
    private static final int GAIN_MILLIS = 900;

    private final Root root;
    private final Clock clock;
    private final HTMLElement canvas;
    private @Nullable BoardView board;
    private @Nullable MinimapView minimap;
    private String tutorial = "";

    EndlessDisplay(Root root, Clock clock) {
        this.root = root;
        this.clock = clock;

        canvas = root.part("board");
    }

    /** The canvases draw the presenter's camera and mirror, so they exist from here on. */
    void connect(EndlessPresenter presenter) {
        BoardPresenter moves = presenter.board();
        board = new BoardView(canvas, moves);
        minimap = new MinimapView(root.part("minimap"), root.part("spot"), moves);
        root.onClick("zoom-in", () -> moves.zoomStep(true));
        root.onClick("zoom-out", () -> moves.zoomStep(false));

        root.onClick("ping", moves::togglePinging);
        root.onClick("to-land", moves::returnToLand);
        root.onClick("tutored", () -> {
            moves.tutorial().skip();
            moves.redraw();
            Dom.focus(canvas);
        });
        for (HTMLElement button : root.all("button[data-menu]")) {
            Dom.onClick(button, presenter::onMenuOpen);
        }
    }

    BoardView board() {
        return requireNonNull(board);
    }

    @Override
    public Viewport measure() {
        return new Viewport(canvas.getClientWidth(), canvas.getClientHeight(), Surface.density());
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
    public void showOwnId(int player) {
        board().setOwnId(player);
    }

    @Override
    public void showPing(boolean possible, boolean armed) {
        root.show("ping", possible);
        Dom.setPressed(root.part("ping"), armed);
        Dom.mark(canvas, "data-pinging", armed);
    }

    @Override
    public void showGain(int points, Place point) {
        HTMLElement gain = Dom.append(root.part("gains"), "b", points > 0 ? "" : "lost");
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
    public void showPlace(boolean shared, boolean guest, boolean awayFromMainBoard, boolean mayInvite) {
        root.element().setAttribute("data-place", guest ? "room" : shared ? "server" : "local");
        root.show("to-main-board", awayFromMainBoard);
        root.show("invite", mayInvite);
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
    public void showGoals(Goals.Progress progress) {
        root.text("goal", progress.today() + "/" + progress.target());
        Dom.mark(root.part("goal"), "data-met", progress.today() >= progress.target());
        root.text("goal-today", Message.of("endless.goal.today", progress.today(), progress.target()));
        root.text("goal-days", Message.of("endless.goal.days", progress.days(), progress.patches()));
        HTMLElement list = root.emptied("milestones");
        for (int i = 0; i < Goals.MILESTONES; i++) {
            Texts.append(
                    Dom.append(list, "li", (progress.milestones() & 1 << i) == 0 ? "" : "reached"),
                    "endless.milestone." + i);
        }
    }

    @Override
    public void showTutorial(Tutorial.Step step, boolean pointing) {
        String next = step.ordinal() + (pointing ? " pointing" : "");
        if (!next.equals(tutorial)) {
            tutorial = next;
            root.show("tutorial", step != Tutorial.Step.DONE);
            root.part("tutorial").setAttribute("data-step", next);
        }
    }

    @Override
    public boolean isDialogOpen() {
        return Dialogs.isAnyOpen();
    }
}
