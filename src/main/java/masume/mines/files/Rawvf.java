package masume.mines.files;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Round;

/** A replay as text: settings, a board, and then a line for each event. */
final class Rawvf implements ReplayFile {
    private static final String NAME = "RAWVF";
    private static final int LONGEST_HEAD = 4000;
    private static final int LONGEST_MILLIS = 1_000_000_000;

    private static final int MOST_LINES_OF_SETTINGS = 1000;
    private static final int UNSTATED = -1;

    private final Map<String, Mouse.Action> actions = new HashMap<>();
    private final TextLines lines;
    private final Mouse mouse;
    private int width;
    private int height;
    private int mines = UNSTATED;
    private int cellSize = 16;
    private boolean questionMarks;
    private boolean superClick;
    private boolean saidToEnd;
    private boolean saidToBeWon;

    Rawvf(CharSequence text) {
        for (Mouse.Action action : Mouse.Action.values()) {
            actions.put(TextInput.keyword(action), action);
        }
        lines = new TextLines(text);
        readSettings();
        mouse = new Mouse(NAME, readLayout(), cellSize, questionMarks);
        mouse.setChordsOnClick(superClick);
    }

    /** A grid may have "Board:" as its title, but has no width stated above that. */
    static boolean begins(CharSequence text) {
        String head = TextInput.fold(
                text.subSequence(0, Math.min(text.length(), LONGEST_HEAD)).toString());
        return head.contains("rawvf_version")
                || (head.contains("width:")
                        && head.contains("height:")
                        && (head.contains("board:") || !head.contains("*")));
    }

    private String nextLine() {
        for (String line = lines.next(); line != null; line = lines.next()) {
            check(lines.number() <= MOST_LINES_OF_SETTINGS);
            if (!line.isEmpty()) {
                return line;
            }
        }
        throw new Refusal("mines.bad.replay-cut-off", NAME);
    }

    /** A bad last line is one that has lost its end. */
    private void check(boolean intact) {
        if (!intact) {
            throw lines.isAtEnd()
                    ? new Refusal("mines.bad.replay-cut-off", NAME)
                    : new Refusal("mines.bad.replay-line", NAME, lines.number());
        }
    }

    private void readSettings() {
        for (var line = new SourceLine(0, nextLine());
                !line.key().equals("board");
                line = new SourceLine(0, nextLine())) {
            switch (line.key()) {
                case "width" -> width = numberIn(line);
                case "height" -> height = numberIn(line);
                case "mines" -> mines = numberIn(line);
                case "squaresize" -> cellSize = numberIn(line);
                case "marks", "questionmarks" ->
                    questionMarks = TextInput.keyword(line.value()).equals("on");
                case "superclick" ->
                    superClick = TextInput.keyword(line.value()).equals("on");
                default -> {}
            }
        }
        check(cellSize > 0);
    }

    private int numberIn(SourceLine line) {
        int number = TextInput.integer(line.value());
        check(number >= 0);
        return number;
    }

    private Layout readLayout() {
        Grid grid = BoardFiles.gridOf(width, height);
        boolean[] mined = new boolean[grid.capacity()];
        for (int y = 0; y < height; y++) {
            String row = TextInput.narrow(nextLine());
            check(row.length() == width);
            for (int x = 0; x < width; x++) {
                mined[grid.cell(x, y)] = row.charAt(x) == '*';
            }
        }
        var layout = new Layout(grid, mined);
        if (mines != UNSTATED && layout.size().mines() != mines) {
            throw new Refusal("mines.bad.replay-mines", NAME, layout.size().mines(), mines);
        }
        return layout;
    }

    /** What follows the end of the game matters only if it calls that a win. */
    @Override
    public boolean readEvent() {
        String line = lines.next();
        // Nearly all lines are moves, and they change nothing.
        if (line == null || line.contains(" mv ")) {
            return line != null;
        }
        List<String> words =
                TextInput.words(TextInput.fold(line).replace('(', ' ').replace(')', ' '));
        String kind = words.size() < 2 ? "" : words.get(1);
        saidToBeWon = kind.equals("won");
        saidToEnd |= saidToBeWon || kind.equals("boom") || kind.equals("nonstandard");
        Mouse.Action action = kind.length() == 2 ? actions.get(kind) : null;
        if (action != null && !saidToEnd && !mouse.hasEnded()) {
            readMouse(action, words.get(0), TextInput.narrow(line));
        }
        return !saidToBeWon;
    }

    /** Nothing marks the end of the text, so one whose game has not ended is taken for cut off. */
    @Override
    public Round finish() {
        if (!saidToEnd && !mouse.hasEnded()) {
            throw new Refusal("mines.bad.replay-cut-off", NAME);
        }
        return mouse.finish(saidToBeWon);
    }

    private void readMouse(Mouse.Action action, String seconds, String line) {
        int millis = TextInput.thousandths(seconds.replace(',', '.'));
        check(millis > -LONGEST_MILLIS && millis < LONGEST_MILLIS);
        if (action == Mouse.Action.MT) {
            mouse.on(action, millis, 0, 0);
            return;
        }
        int open = line.indexOf('(');
        int close = line.indexOf(')');
        check(open > 0 && close > open);
        List<String> place = TextInput.words(line.substring(open + 1, close));
        check(place.size() == 2);
        int x = TextInput.integer(place.get(0));
        int y = TextInput.integer(place.get(1));
        check(x != TextInput.NOT_A_NUMBER && y != TextInput.NOT_A_NUMBER);
        mouse.on(action, millis, x, y);
    }
}
