package masume.page.figure;

import java.util.List;
import masume.page.message.Language;

/** A row of cells as it is read aloud. */
public final class RowWords {
    private RowWords() {}

    /** Given each cell's name. So many like cells in a run, or more, are counted and not repeated. */
    public static String of(int number, List<String> cells, int shortestRun, Language language) {
        var words = new StringBuilder();
        int length;
        for (int start = 0; start < cells.size(); start += length) {
            length = 1;
            while (start + length < cells.size() && cells.get(start + length).equals(cells.get(start))) {
                length++;
            }
            length = length < shortestRun ? 1 : length;
            words.append(start == 0 ? "" : ", ")
                    .append(length == 1 ? cells.get(start) : language.say("figure.run", cells.get(start), length));
        }
        return language.say("figure.row", number, words.toString());
    }
}
