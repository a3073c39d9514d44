package masume.mines.presenter;

import masume.mines.presenter.TableView.Highlight;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;

/** How the solver's findings look on a table. */
public final class Marks {
    private Marks() {}

    public static void show(Hint hint, TableView table) {
        CellList numbers = hint.numbers();
        for (int i = 0; i < numbers.size(); i++) {
            table.highlight(numbers.get(i), i == 1 && numbers.size() == 2 ? Highlight.SECOND : Highlight.NUMBER);
        }
        Hint.Verdict verdict = hint.verdict();
        for (int cell : hint.cells()) {
            table.highlight(
                    cell,
                    verdict == Hint.Verdict.SAFE
                            ? Highlight.SAFE
                            : verdict == Hint.Verdict.MINE ? Highlight.MINE : Highlight.GUESS);
        }
    }

    /** Only what is certain reads 0 or 100. */
    public static int percent(double chance) {
        int percent = (int) (chance * 100 + 0.5);
        return chance == 0 || chance == 1 ? percent : Math.max(1, Math.min(99, percent));
    }
}
