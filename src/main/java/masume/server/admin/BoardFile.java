package masume.server.admin;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Versions;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.World;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Cells;
import masume.endless.protocol.MinimapTile;
import masume.endless.protocol.Place;

/** A board as text, mines and all: its rules, and then each block as a string for each row. See docs/server.md. */
public final class BoardFile {
    private static final int VERSION = 1;
    private static final String SIGNATURE = "masume-board";

    private final Map<Place, Block> blocks = new LinkedHashMap<>();
    private final Map<Place, MinimapTile> tiles = new HashMap<>();
    private final List<String> lines;
    private final Board board;
    private final BoardRules rules;
    private int lineNumber;

    public static String write(Board board, Map<Place, Block> blocks) {
        BoardRules rules = board.rules();
        int size = rules.blockSize();
        var text = new StringBuilder(SIGNATURE + " " + VERSION + "\n");
        text.append("terms " + size + " " + rules.width() + " " + rules.height() + " " + rules.density() + " "
                + rules.penalty());
        text.append("\nmap " + board.seed() + " " + board.spotX() + " " + board.spotY() + "\n");
        blocks.forEach((place, block) -> {
            text.append(Block.key(place)).append('\n');
            for (int i = 0; i < size * size; i++) {
                text.append(block.get(i)).append(i % size == size - 1 ? "\n" : "");
            }
        });
        return text.append("end\n").toString();
    }

    /** Refuses a file that is cut off, malformed, or whose numbers disagree with its mines. */
    public static BoardFile read(String text) {
        return new BoardFile(text);
    }

    private BoardFile(String text) {
        lines = TextInput.lines(text);
        if (!TextInput.keyword(text.substring(0, Math.min(text.length(), 100))).startsWith(SIGNATURE)) {
            throw new Refusal("data.foreign");
        }
        Versions.check("" + numbers(nextLine(), SIGNATURE, 1)[0], VERSION);
        int[] values = numbers(nextLine(), "terms", 5);
        rules = new BoardRules(values[0], values[1], values[2], values[3], values[4]);
        require(rules.blockSize() == BoardRules.USUAL_BLOCK_SIZE);
        int[] map = numbers(nextLine(), "map", 3);
        require(rules.contains(map[1], map[2]));
        board = new Board(rules, map[0]);
        board.moveSpot(map[1], map[2]);
        for (String line = nextLine(); !line.equals("end"); line = nextLine()) {
            int[] at = numbers(line, "block", 2);
            var place = new Place(at[0], at[1]);
            require(rules.touches(place) && !blocks.containsKey(place));
            blocks.put(place, readBlock());
        }
        blocks.forEach(this::checkAndCount);
    }

    public Board board() {
        return board;
    }

    /** The blocks, and the minimap tiles worked out from them, ready to be stored. */
    public Map<String, String> sheets() {
        var sheets = new LinkedHashMap<String, String>();
        blocks.forEach((place, block) -> sheets.put(Block.key(place), block.encode()));
        tiles.forEach((place, tile) -> sheets.put(World.chartKey(place), World.encodeChart(tile)));
        return sheets;
    }

    private String nextLine() {
        while (lineNumber < lines.size()) {
            String line = TextInput.keyword(lines.get(lineNumber++));
            if (!line.isEmpty()) {
                return line;
            }
        }
        throw new Refusal("admin.error.cut-off");
    }

    private int[] numbers(String line, String word, int count) {
        String[] words = line.split("\\s+", count + 2);
        require(words.length == count + 1 && words[0].equals(word));
        int[] numbers =
                Arrays.stream(words).skip(1).mapToInt(TextInput::integer).toArray();
        require(Arrays.stream(numbers).noneMatch(number -> number == TextInput.NOT_A_NUMBER));
        return numbers;
    }

    private Block readBlock() {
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

    private void checkAndCount(Place place, Block block) {
        for (int index = 0; index < rules.blockSize() * rules.blockSize(); index++) {
            int x = rules.xOf(place, index);
            int y = rules.yOf(place, index);
            char cell = block.get(index);
            boolean inside = rules.contains(x, y);
            if (inside ? Cells.isNumber(cell) && minesAround(x, y) != cell - '0' : cell != Cells.COVERED) {
                throw new Refusal("admin.error.cell", x, y);
            }
            board.count(inside ? 1 : 0, inside && Cells.isCovered(cell) && !Cells.isMine(cell) ? 1 : 0);
            if (Cells.isOpen(cell)) {
                tiles.computeIfAbsent(Place.of(x, y, MinimapTile.CELLS), unused -> new MinimapTile())
                        .mark(x, y);
            }
        }
    }

    /** Negative if a neighbour's block is missing: its mines would be laid later, and make the number wrong. */
    private int minesAround(int x, int y) {
        int mines = 0;
        for (int i = 0; i < 9; i++) {
            int nextX = x + i % 3 - 1;
            int nextY = y + i / 3 - 1;
            if (rules.contains(nextX, nextY)) {
                Block block = blocks.get(Place.of(nextX, nextY, rules.blockSize()));
                if (block == null) {
                    return -1;
                }
                mines += Cells.isMine(block.get(rules.indexOf(nextX, nextY))) ? 1 : 0;
            }
        }
        return mines;
    }

    private void require(boolean sound) {
        if (!sound) {
            throw new Refusal("admin.error.line", lineNumber);
        }
    }
}
