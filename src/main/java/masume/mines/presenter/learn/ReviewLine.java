package masume.mines.presenter.learn;

import java.util.function.Consumer;
import masume.mines.presenter.RemoteTable;
import masume.page.Environment;
import masume.page.Timer;
import masume.page.editor.Route;
import masume.page.line.LazyScript;
import masume.page.line.Transport;
import org.jspecify.annotations.Nullable;

/** The page's side of a review. That is a script of its own, so that a puzzle in an article does not load it. */
public final class ReviewLine {
    public static final String SCRIPT = "learnreview";

    /** To the script: review the game in the address; stop; a cell was clicked; send the position in sight. */
    public static final String OPEN = "open";

    public static final String CLOSE = "close";
    public static final String CELL = "cell";

    /** From the script, this comes back with the position as a puzzle's text. */
    public static final String POSITION = "position";

    /** From the script: the move in sight, counted from 1. */
    public static final String MOVE = "move";

    /** Browsers cap how often the address may change, and a slider changes the move in every frame. */
    private static final int SETTLED_MILLIS = 300;

    private final LearnView view;
    private final Route route;
    private final LazyScript script;
    private final Timer settling;
    private Consumer<String> onPosition = text -> {};
    private @Nullable CharSequence game;
    private int move;

    ReviewLine(Environment page, LearnView view, Route route, Transport.Opener scripts) {
        this.view = view;
        this.route = route;
        script = new LazyScript(page.notices(), scripts, SCRIPT);
        settling = new Timer(page.clock());
        RemoteTable.serve(script.line(), view.table());
        script.line().on(MOVE, fields -> showMove(fields.number()));
        script.line().on(POSITION, fields -> onPosition.accept(fields.text()));
    }

    /** The menu stays while a long game is worked through, and if that is stopped or refused. */
    void open(CharSequence sealed) {
        game = sealed;
        view.showScreen(LearnView.Screen.MENU);
        view.expectReview(true);
        script.require(() -> script.line().say(game == null ? CLOSE : OPEN));
    }

    private void showMove(int number) {
        if (game != null && move == 0) {
            view.showScreen(LearnView.Screen.REVIEW);
        } else if (game != null) {
            settling.after(SETTLED_MILLIS, this::bookmark);
        }
        move = game == null ? 0 : number;
    }

    void close() {
        script.line().say(CLOSE);
        view.expectReview(false);
        settling.cancel();
        game = null;
        move = 0;
    }

    boolean isOpen() {
        return move > 0;
    }

    /** What leads back to this very move, or null if no review is open. The address is made to say so too. */
    @Nullable
    String bookmark() {
        if (game == null || !isOpen()) {
            return null;
        }
        String fragment = "review=" + game + "&move=" + move;
        route.amend(fragment);
        return fragment;
    }

    /** As it stands in the link, or null. */
    @Nullable
    CharSequence game() {
        return game;
    }

    void onCell(int cell) {
        script.line().say(CELL, cell);
    }

    /** The action is given the position before the move in sight, if there is one. */
    void withPosition(Consumer<String> action) {
        onPosition = action;
        script.line().say(POSITION);
    }
}
