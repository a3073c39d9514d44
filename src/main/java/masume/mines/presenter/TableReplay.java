package masume.mines.presenter;

import masume.mines.MinesGame;
import masume.mines.presenter.table.TableView;

/** Plays a finished game back on the table. */
final class TableReplay {

    private final MinesView view;
    private final MinesGame whole;
    private MinesGame shown;
    private int drawnClicks = -1;

    TableReplay(MinesView view, MinesGame whole) {
        this.view = view;
        this.whole = whole;
        shown = whole.rewound(0);
    }

    MinesGame moment() {
        return shown;
    }

    void show(int millis) {
        shown = shown.millis() > millis ? whole.rewound(0) : shown;
        while (shown.clicks() < whole.clicks() && whole.move(shown.clicks()).millis() <= millis) {
            shown.apply(whole.move(shown.clicks()));
        }
        view.showTime(millis);
        if (shown.clicks() != drawnClicks) {
            drawnClicks = shown.clicks();
            view.table().show(shown);
            view.showCounters(shown);
            view.table().clearHighlights();
            if (drawnClicks > 0) {
                view.table().highlight(shown.move(drawnClicks - 1).cell(), TableView.Highlight.NUMBER);
            }
        }
    }
}
