package masume.mines.web;

import static java.util.Objects.requireNonNull;

import masume.browser.Dom;
import masume.browser.ReplayBar;
import masume.mines.Game;
import org.jspecify.annotations.Nullable;

/** Plays a finished game back on the table. */
final class ReplayView {
    private static final int LINGER_MILLIS = 500;

    private final ReplayBar bar;
    private final FieldView view;
    private final Dashboard dashboard;
    private @Nullable Game whole;
    private @Nullable Game shown;

    ReplayView(FieldView view, Dashboard dashboard, Runnable onClose) {
        this.view = view;
        this.dashboard = dashboard;
        this.bar = new ReplayBar(this::show, onClose);
    }

    boolean isOpen() {
        return whole != null;
    }

    void open(Game game) {
        whole = game;
        shown = null;
        Dom.show("tools", false);
        bar.open(Math.min(game.millis(), Integer.MAX_VALUE - LINGER_MILLIS) + LINGER_MILLIS);
    }

    void close() {
        whole = null;
        bar.close();
        Dom.show("tools", true);
    }

    private void show(int millis) {
        Game game = requireNonNull(whole);
        int drawn = shown == null ? -1 : shown.clicks();
        Game now = shown == null || shown.millis() > millis ? game.rewound(0) : shown;
        while (now.clicks() < game.clicks() && game.move(now.clicks()).millis() <= millis) {
            now.apply(game.move(now.clicks()));
        }
        shown = now;
        dashboard.showTime(Math.min(millis, game.millis()));
        if (now.clicks() != drawn) {
            view.show(now);
            dashboard.show(now);
            view.unmark("data-hint");
            if (now.clicks() > 0) {
                view.mark(now.move(now.clicks() - 1).cell(), "data-hint", "number");
            }
        }
    }
}
