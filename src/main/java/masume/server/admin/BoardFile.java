package masume.server.admin;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.Locale;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Versions;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;

/** Reads and writes a board as text, mines and all, a block at a time. docs/server.md has the format. */
public final class BoardFile {
    private static final int VERSION = 1;
    private static final String SIGNATURE = "masume-board";
    private static final String END = "end";
    private static final int LONGEST_LINE = 1000;

    private final BufferedReader text;
    private final Board board;
    private final BoardRules rules;
    private long lineNumber;

    static String head(Board board) {
        BoardRules rules = board.rules();
        return SIGNATURE + " " + VERSION + "\nterms " + rules.blockSize() + " " + rules.width() + " " + rules.height()
                + " " + rules.density() + " " + rules.penalty() + "\nmap " + board.seed() + " " + board.spotX() + " "
                + board.spotY() + "\n";
    }

    static String block(Place place, Block block, int size) {
        var rows = new StringBuilder(Block.key(place));
        for (int i = 0; i < size * size; i++) {
            if (i % size == 0) {
                rows.append('\n');
            }
            rows.append(block.get(i));
        }
        return rows.append('\n').toString();
    }

    static String end() {
        return END + "\n";
    }

    /** Reads as far as the first block. */
    public BoardFile(Reader source) throws IOException {
        text = new BufferedReader(new ShortLines(source));
        String first = nextLine();
        if (!first.startsWith(SIGNATURE)) {
            throw new Refusal("data.foreign");
        }
        Versions.check("" + numbers(first, SIGNATURE, 1)[0], VERSION);
        int[] values = numbers(nextLine(), "terms", 5);
        rules = new BoardRules(values[0], values[1], values[2], values[3], values[4]);
        require(rules.blockSize() == BoardRules.USUAL_BLOCK_SIZE);
        int[] map = numbers(nextLine(), "map", 3);
        require(rules.contains(map[1], map[2]));
        board = new Board(rules, map[0]);
        board.moveSpot(map[1], map[2]);
    }

    public Board board() {
        return board;
    }

    /** Null at the end. Otherwise {@link #readBlock} is next. */
    @Nullable
    Place nextPlace() throws IOException {
        String line = nextLine();
        if (line.equals(END)) {
            return null;
        }
        int[] at = numbers(line, "block", 2);
        var place = new Place(at[0], at[1]);
        require(rules.touches(place));
        return place;
    }

    Block readBlock() throws IOException {
        int size = rules.blockSize();
        var block = new Block();
        block.lay(size);
        for (int y = 0; y < size; y++) {
            String row = nextLine().toUpperCase(Locale.ROOT);
            require(row.length() == size);
            for (int x = 0; x < size; x++) {
                require(Cells.ALL.indexOf(row.charAt(x)) >= 0);
                block.set(y * size + x, row.charAt(x));
            }
        }
        return block;
    }

    /** Blames the line that was read last. */
    void require(boolean sound) {
        if (!sound) {
            throw new Refusal("admin.error.line", lineNumber);
        }
    }

    private String nextLine() throws IOException {
        for (String line = text.readLine(); line != null; line = text.readLine()) {
            lineNumber++;
            String folded = TextInput.keyword(line);
            if (!folded.isEmpty()) {
                return folded;
            }
        }
        throw new Refusal(lineNumber == 0 ? "data.foreign" : "admin.error.cut-off");
    }

    private int[] numbers(String line, String word, int count) {
        String[] words = line.split("\\s+", count + 2);
        require(words.length == count + 1 && words[0].equals(word));
        int[] numbers =
                Arrays.stream(words).skip(1).mapToInt(TextInput::integer).toArray();
        require(Arrays.stream(numbers).noneMatch(number -> number == TextInput.NOT_A_NUMBER));
        return numbers;
    }

    /** A line is read into memory whole, and the wrong file may be a single one. */
    private static final class ShortLines extends FilterReader {
        private int length;

        ShortLines(Reader source) {
            super(source);
        }

        @Override
        public int read(char[] buffer, int offset, int most) throws IOException {
            int count = super.read(buffer, offset, most);
            for (int i = offset; i < offset + count; i++) {
                length = buffer[i] == '\n' || buffer[i] == '\r' ? 0 : length + 1;
                if (length > LONGEST_LINE) {
                    throw new Refusal("admin.error.long-line", LONGEST_LINE);
                }
            }
            return count;
        }
    }
}
