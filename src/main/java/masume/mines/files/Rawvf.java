package masume.mines.files;

import java.util.List;
import masume.core.Refusal;
import masume.core.SourceLine;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Round;

/** A replay as text: settings, a board, and then a line for each event. */
final class Rawvf {
    private static final String NAME = "RAWVF";
    private static final int LONGEST_HEAD = 4000;
    private static final int LONGEST_MILLIS = 1_000_000_000;

    private final Mouse.Action[] actions = Mouse.Action.values();
    private final List<String> lines;
    private int read;
    private int width;
    private int height;
    private int mines;
    private int cellSize = 16;
    private boolean questionMarks;

    private Rawvf(String text) {
        // Blank lines at the start stay, since an error names its line.
        String content = TextInput.trim(text);
        lines = TextInput.lines(text.substring(0, text.indexOf(content.charAt(0)) + content.length()));
    }

    /** A grid may have "Board:" as its title, but has no width stated above that. */
    static boolean begins(String text) {
        String head = TextInput.fold(text.substring(0, Math.min(text.length(), LONGEST_HEAD)));
        return head.contains("rawvf_version")
                || (head.contains("width:")
                        && head.contains("height:")
                        && (head.contains("board:") || !head.contains("*")));
    }

    static Round read(String text) {
        var reader = new Rawvf(text);
        reader.readSettings();
        return reader.readEvents(new Mouse(NAME, reader.readLayout(), reader.cellSize, reader.questionMarks));
    }

    private String nextLine() {
        while (read < lines.size()) {
            String line = TextInput.trim(lines.get(read++));
            if (!line.isEmpty()) {
                return line;
            }
        }
        throw new Refusal("mines.bad.replay-cut-off", NAME);
    }

    /** A bad last line is one that has lost its end. */
    private void check(boolean intact) {
        if (!intact) {
            throw read == lines.size()
                    ? new Refusal("mines.bad.replay-cut-off", NAME)
                    : new Refusal("mines.bad.replay-line", NAME, read);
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
        if (layout.size().mines() != mines) {
            throw new Refusal("mines.bad.replay-mines", NAME, layout.size().mines(), mines);
        }
        return layout;
    }

    /** Nothing marks the end of the text, so one whose game has not ended is taken for cut off. */
    private Round readEvents(Mouse mouse) {
        while (!mouse.hasEnded()) {
            String line = nextLine();
            // Nearly all lines are these, and they change nothing.
            if (line.contains(" mv ")) {
                continue;
            }
            List<String> words =
                    TextInput.words(TextInput.fold(line).replace('(', ' ').replace(')', ' '));
            String kind = words.size() < 2 ? "" : words.get(1);
            if (kind.equals("won") || kind.equals("boom") || kind.equals("nonstandard")) {
                return mouse.finish(kind.equals("won"));
            }
            Mouse.Action action = kind.length() == 2 ? TextInput.constant(kind, actions) : null;
            if (action != null) {
                readMouse(mouse, action, words.get(0), TextInput.narrow(line));
            }
        }
        return mouse.finish(saysWonLater());
    }

    private boolean saysWonLater() {
        for (; read < lines.size(); read++) {
            if (!lines.get(read).contains(" mv ")
                    && TextInput.fold(lines.get(read)).contains(" won")) {
                return true;
            }
        }
        return false;
    }

    private void readMouse(Mouse mouse, Mouse.Action action, String seconds, String line) {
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
