package masume.mines.presenter;

import java.util.Map;
import java.util.TreeMap;
import masume.mines.presenter.table.TableView;
import masume.page.FakeBrowser;
import masume.page.FakePage;

/** A page with the Minesweeper table, which notes what is drawn over its cells. */
public abstract class TableTab extends FakePage implements TableView {
    public final Map<Integer, Highlight> highlights = new TreeMap<>();
    public final Map<Integer, Integer> odds = new TreeMap<>();

    protected TableTab(FakeBrowser browser, String path) {
        super(browser, path);
    }

    @Override
    public void highlight(int cell, Highlight look) {
        highlights.put(cell, look);
    }

    @Override
    public void clearHighlights() {
        highlights.clear();
    }

    @Override
    public void showOdds(int cell, int percent) {
        odds.put(cell, percent);
    }

    @Override
    public void clearOdds() {
        odds.clear();
    }
}
