package masume.mines.presenter.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import masume.mines.presenter.table.TableView.Highlight;
import masume.mines.solver.Analysis;
import masume.mines.solver.CellList;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** How the solver's findings look on a table. */
public final class Marks {
    private Marks() {}

    public static void show(Hint hint, TableView table) {
        of(hint).forEach(table::highlight);
    }

    /** By cell. The map is the caller's to change. */
    static Map<Integer, Highlight> of(Hint hint) {
        var looks = new HashMap<Integer, Highlight>();
        CellList numbers = hint.numbers();
        for (int i = 0; i < numbers.size(); i++) {
            looks.put(numbers.get(i), i == 1 && numbers.size() == 2 ? Highlight.SECOND : Highlight.NUMBER);
        }
        Hint.Verdict verdict = hint.verdict();
        for (int cell : hint.cells()) {
            looks.put(
                    cell,
                    verdict == Hint.Verdict.SAFE
                            ? Highlight.SAFE
                            : verdict == Hint.Verdict.MINE ? Highlight.MINE : Highlight.GUESS);
        }
        return looks;
    }

    /**
     * The cells that touch no open one all have the same chance. Unless that is certain, one of them shows it for all,
     * and the answer is a sentence that says so.
     */
    public static @Nullable Message showOdds(Position position, Analysis analysis, TableView table) {
        var interior = new ArrayList<Integer>();
        for (int cell : position.grid().cells()) {
            double chance = position.isOpen(cell) ? -1 : analysis.chance(cell);
            if (chance > 0 && chance < 1 && !touchesOpen(position, cell)) {
                interior.add(cell);
            } else if (chance >= 0) {
                table.showOdds(cell, percent(chance));
            }
        }
        if (interior.isEmpty()) {
            return null;
        }
        int cell = interior.get(interior.size() / 2);
        table.showOdds(cell, percent(analysis.chance(cell)));
        return Message.of("mines.interior", percent(analysis.chance(cell)));
    }

    private static boolean touchesOpen(Position position, int cell) {
        for (int offset : position.grid().around()) {
            if (position.isOpen(cell + offset)) {
                return true;
            }
        }
        return false;
    }

    /** Only what is certain reads 0 or 100. */
    public static int percent(double chance) {
        int percent = (int) (chance * 100 + 0.5);
        return chance == 0 || chance == 1 ? percent : Math.max(1, Math.min(99, percent));
    }
}
