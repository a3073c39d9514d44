package masume.blocks.presenter.drill;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.drill.DiagramPage;
import masume.page.Environment;
import masume.page.tab.PageVisibility;
import masume.page.time.Timer;

/** Steps through a drill's pages, and shows how each piece gets to its place. */
final class Pager {
    private static final int MILLIS_PER_MOVE = 220;

    private final PageVisibility visibility;
    private final DrillView view;
    private final Timer timer;
    private List<DiagramPage> pages = new ArrayList<>();
    private List<Routes.Step> route = new ArrayList<>();
    private int index;
    private boolean open;

    Pager(Environment page, DrillView view) {
        visibility = page.visibility();
        this.view = view;
        timer = new Timer(page.clock());
    }

    boolean isOpen() {
        return open;
    }

    int index() {
        return index;
    }

    DiagramPage page() {
        return pages.get(index);
    }

    void open(List<DiagramPage> shown) {
        pages = shown;
        open = true;
        index = 0;
        step(0);
    }

    void close() {
        open = false;
        timer.cancel();
        view.showPager(null);
    }

    /** At either end, the page is shown once more. */
    void step(int direction) {
        index = Math.max(0, Math.min(pages.size() - 1, index + direction));
        Piece place = page().piece();
        List<Routes.Step> found =
                place == null || visibility.prefersStillness() ? null : Routes.to(place, page().field());
        route = found == null ? new ArrayList<>() : found;
        view.showPager((index + 1) + " / " + pages.size());
        view.offer(DrillView.Button.PAGE_BEFORE, index > 0);
        view.offer(DrillView.Button.PAGE_AFTER, index < pages.size() - 1);
        move();
    }

    private void move() {
        draw();
        timer.cancel();
        if (!route.isEmpty()) {
            timer.after(MILLIS_PER_MOVE, () -> {
                route.remove(0);
                move();
            });
        }
    }

    void draw() {
        view.draw(page(), route.isEmpty() ? page().piece() : route.get(0).piece());
    }
}
