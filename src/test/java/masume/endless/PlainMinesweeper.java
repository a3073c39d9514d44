package masume.endless;

import java.util.ArrayDeque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Request;

/** The same game in one array, with no blocks: what the referee is checked against. */
final class PlainMinesweeper {
    static final int REACH = 150;

    private final char[][] cells = new char[2 * REACH + 1][2 * REACH + 1];
    private final boolean[][] mined = new boolean[2 * REACH + 1][2 * REACH + 1];

    private final BoardRules rules;

    PlainMinesweeper(BoardRules rules, Mines mines) {
        var terrain = new Terrain(7, rules.density());
        for (int y = -REACH; y <= REACH; y++) {
            for (int x = -REACH; x <= REACH; x++) {
                cells[y + REACH][x + REACH] = rules.contains(x, y) ? 'A' : ' ';
                mined[y + REACH][x + REACH] = rules.contains(x, y)
                        && Math.max(Math.abs(x), Math.abs(y)) > 2
                        && mines.isMine(x, y, terrain.chance(x, y));
            }
        }
        this.rules = rules;
        open(0, 0);
        flagFinishedPatches();
    }

    char cell(int x, int y) {
        return cells[y + REACH][x + REACH];
    }

    void click(Request.Click.Kind kind, int x, int y) {
        char cell = cell(x, y);
        if (kind == Request.Click.Kind.OPEN) {
            open(x, y);
        } else if (kind == Request.Click.Kind.MARK && cell >= 'A' && !isFinished(x, y)) {
            cells[y + REACH][x + REACH] = "CEA".charAt("ACE".indexOf(cell));
        } else if (kind == Request.Click.Kind.CHORD
                && cell >= '0'
                && cell <= '8'
                && around(x, y)
                                .filter(at -> "C9".indexOf(cell(at[0], at[1])) >= 0)
                                .count()
                        == cell - '0') {
            around(x, y).forEach(at -> open(at[0], at[1]));
        }
        flagFinishedPatches();
    }

    private List<int[]> patchOf(int x, int y) {
        return IntStream.range(0, 64)
                .mapToObj(i -> new int[] {(x & -8) + i % 8, (y & -8) + i / 8})
                .filter(at -> rules.contains(at[0], at[1]))
                .toList();
    }

    boolean isFinished(int x, int y) {
        List<int[]> safe = patchOf(x, y).stream().filter(at -> !isMine(at)).toList();
        return rules.hasPatches() && !safe.isEmpty() && safe.stream().allMatch(at -> cell(at[0], at[1]) < '9');
    }

    private void flagFinishedPatches() {
        for (int i = 0; i < 64; i++) {
            int x = i % 8 * 8 - 32;
            int y = i / 8 * 8 - 32;
            if (isFinished(x, y)) {
                patchOf(x, y).stream()
                        .filter(at -> cell(at[0], at[1]) >= 'A')
                        .forEach(at -> cells[at[1] + REACH][at[0] + REACH] = 'C');
            }
        }
    }

    private void open(int firstX, int firstY) {
        var queue = new ArrayDeque<>(List.of(new int[] {firstX, firstY}));
        while (!queue.isEmpty()) {
            int[] at = queue.remove();
            if (cell(at[0], at[1]) == 'A' || cell(at[0], at[1]) == 'E') {
                long count = isMine(at)
                        ? 9
                        : around(at[0], at[1]).filter(this::isMine).count();
                cells[at[1] + REACH][at[0] + REACH] = (char) ('0' + count);
                around(at[0], at[1]).filter(next -> count == 0).forEach(queue::add);
            }
        }
    }

    private boolean isMine(int[] at) {
        return mined[at[1] + REACH][at[0] + REACH];
    }

    private static Stream<int[]> around(int x, int y) {
        return IntStream.range(0, 9).filter(i -> i != 4).mapToObj(i -> new int[] {x + i % 3 - 1, y + i / 3 - 1});
    }
}
