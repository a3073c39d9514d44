package masume.mines.files;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Round;

/** Writes replays as the other programs do, from a board and a script of mouse events. */
public final class Recordings {
    public static final String BOARD = "*...*\n.....\n..*..\n.....\n";

    /** Milliseconds, what the mouse does, column and row. It wins, with a flag, a chord and an idle click. */
    public static final String WIN = "0 lc 1 0/80 lr 1 0/300 mv 0 0/400 rc 0 0/450 lc 1 0/500 lr 1 0/520 rr 1 0/"
            + "900 lc 1 0/950 lr 1 0/1200 lc 0 3/1250 lr 0 3/70000 lc 4 3/70100 lr 4 3/70200 lc 2 3/70310 lr 2 3";

    private static final List<String> ACTIONS =
            List.of("", "mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m");

    private record Event(int millis, String action, int column, int row) {
        int code() {
            return ACTIONS.indexOf(action);
        }
    }

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Layout layout;
    private final Grid grid;
    private final List<Event> events;

    Recordings(String board, String script) {
        layout = BoardFiles.readText(board);
        grid = layout.grid();
        events = Stream.of(script.split("/"))
                .map(event -> event.split(" "))
                .map(it -> new Event(Integer.parseInt(it[0]), it[1], Integer.parseInt(it[2]), Integer.parseInt(it[3])))
                .toList();
    }

    /** The game of {@link #WIN} in every format and version. */
    public static Map<String, byte[]> samples() {
        var files = new TreeMap<String, byte[]>();
        files.put("AVF", new Recordings(BOARD, WIN).avf());
        files.put("RAWVF", new Recordings(BOARD, WIN).rawvf().getBytes(StandardCharsets.UTF_8));
        IntStream.of(1, 2).forEach(version -> files.put("RMV " + version, new Recordings(BOARD, WIN).rmv(version)));
        IntStream.of(1, 2, 3, 4)
                .forEach(version -> files.put("EVF " + version, new Recordings(BOARD, WIN).evf(version, true)));
        return files;
    }

    public static Round read(byte[] file) {
        return Round.decode(
                imported(file, new String(file, StandardCharsets.UTF_8)).content());
    }

    public static Imported imported(byte[] file, String text) {
        var reader = new Imports(file, text);
        reader.finish();
        return reader.imported();
    }

    private Recordings put(int length, int... values) {
        for (int value : values) {
            for (int i = length - 1; i >= 0; i--) {
                out.write(i < 4 ? value >> (8 * i) : 0);
            }
        }
        return this;
    }

    private Recordings text(String text) {
        out.writeBytes(text.getBytes(StandardCharsets.ISO_8859_1));
        return this;
    }

    byte[] avf() {
        put(1, 52, 7, 200, 91, 13, 6, grid.width() - 1, grid.height() - 1)
                .put(2, layout.size().mines());
        IntStream.of(grid.cells()).filter(layout::isMine).forEach(cell -> put(1, grid.y(cell) + 1, grid.x(cell) + 1));
        text("[x")
                .put(1, 127, 53)
                .text("[3|W5H4M3|1.1.2026.10:00:00:0|1.10:01:10:0|B99T1,00]")
                .put(1, 9, 77, 4);
        for (Event event : events) {
            int seconds = event.millis() / 1000 + 1;
            int x = event.column() * 16 + 15;
            int y = event.row() * 16;
            int kind = List.of(0, 1, 3, 5, 9, 17, 33, 65).get(event.code());
            put(1, kind, x >> 8, seconds, x, event.millis() % 1000 / 10, y >> 8, seconds >> 8, y);
        }
        return put(8, 0).text("cs=0123456789\rSkin: 3.1\r\u00e9\u00ff\r").out.toByteArray();
    }

    byte[] rmv(int version) {
        boolean first = version == 1;
        int size = first ? 16 : 24;
        byte[] board = BoardWriter.toMbf(layout);
        List<Event> flags =
                events.stream().filter(event -> event.action().equals("pf")).toList();
        text("*rmv").put(2, version).put(first ? 4 : 6, 12_345);
        put(first ? 2 : 0, 3).put(2, 2, 6, 4 + board.length, flags.isEmpty() ? 0 : 2 + 2 * flags.size(), first ? 4 : 7);
        put(first ? 0 : 2, 2)
                .put(4, 0)
                .put(2, 1)
                .text(first ? "\n#\nv1" : "v2")
                .put(2, 1)
                .put(1, 3)
                .text("<b>")
                .put(4, 0);
        out.writeBytes(board);
        put(flags.isEmpty() ? 0 : 2, flags.size());
        flags.forEach(flag -> put(1, flag.column(), flag.row()));
        put(4, 3).put(first ? 0 : 1, 9, 0, size, 0, 0);
        // The first press is left out, and what the board shows is put between the mouse's events.
        for (Event event : events.subList(flags.size() + 1, events.size())) {
            put(1, event.code()).put(3, event.millis()).put(1, 0);
            put(2, event.column() * size + (first ? 12 : 0), event.row() * size + size - 1 + (first ? 56 : 0));
            put(1, 19, 15, 16).put(1, first ? 0 : 28).put(first ? 4 : 2, 0x1011);
        }
        return put(1, 16).put(3, 0).put(6, 0).out.toByteArray();
    }

    byte[] evf(int version, boolean won) {
        put(1, version, (won ? 0x80 : 0) | (version == 4 ? 8 : 0)).put(version < 3 ? 0 : 1, 0x80);
        put(1, grid.height(), grid.width())
                .put(2, layout.size().mines())
                .put(1, 20)
                .put(2, 0, 9);
        if (version == 4) {
            put(4, 0).text("JP").put(8, 0, 0).text("a\0b\0utf-8\0c\0\0\0").put(2, 2, 0);
        } else {
            put(3, 0).text("x\0".repeat(version < 2 ? 7 : 8));
        }
        for (int from = 0; from < grid.cells().length; from += 8) {
            int bits = 0;
            for (int i = from; i < from + 8; i++) {
                bits = bits << 1 | (i < grid.cells().length && layout.isMine(grid.cells()[i]) ? 1 : 0);
            }
            put(1, bits);
        }
        if (version == 4) {
            putDifferences();
        } else {
            events.forEach(
                    event -> put(1, event.code()).put(3, event.millis()).put(2, event.column() * 20, event.row() * 20));
        }
        return put(1, version == 2 ? 255 : 0).put(2, 0).out.toByteArray();
    }

    private void putDifferences() {
        put(2, 1)
                .text("metric\0")
                .put(1, 200, 0)
                .put(10, 0)
                .put(1, 201, 0, 0, 0)
                .text("text\0");
        var last = new Event(0, "", 0, 0);
        for (Event event : events) {
            int gap = event.millis() - last.millis();
            for (; gap > 255; gap -= Math.min(gap, 65_535)) {
                put(1, 255).put(2, Math.min(gap, 65_535));
            }
            put(1, event.code(), gap).put(2, (event.column() - last.column()) * 20, (event.row() - last.row()) * 20);
            put(1, 101, 0, 1, 1);
            last = event;
        }
        put(1, 82, 0);
    }

    String rawvf() {
        var text = new StringBuilder("RawVF_Version: Rev5\nPlayer: Board: *\n\nMines: "
                + layout.size().mines());
        text.append("\nHeight: " + grid.height() + "\nWidth: " + grid.width() + "\nSquareSize: 21\nBoard:\n");
        text.append(BoardWriter.toText(layout).replace('.', '0')).append("Events:\n0.000 start\n");
        events.forEach(event -> text.append(String.format(
                Locale.ROOT,
                "%.3f %s 9 9 (%d %d) (l)\nnumber1 1 1\n",
                (event.millis() - 80) / 1000.0,
                event.action(),
                event.column() * 21,
                event.row() * 21 + 20)));
        return text.toString();
    }
}
