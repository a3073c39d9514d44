package masume.bench;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.Consumer;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;

/** Twenty simulated players who share a view of nine blocks, work out safe moves in it, and move on as it opens. */
final class Crew {
    record Target(Request.Click.Kind kind, int x, int y) {}

    final List<Consumer<Request>> members = new ArrayList<>();
    final Mirror mirror = new Mirror(request -> members.forEach(member -> member.accept(request)));

    /** Cells whose click the crew's leader has not seen yet, with when it was due. */
    final Map<Place, Long> claimed = new HashMap<>();

    private final Queue<Target> plan = new ArrayDeque<>();
    private final Random random;
    private int left;
    private int top;

    Crew(int number) {
        random = new Random(number);
        top = 3200 * (number + 1);
    }

    void look() {
        mirror.look(left, top, left + 95, top + 95);
    }

    Target next(long dueAt) {
        if (plan.isEmpty()) {
            think();
        }
        while (!plan.isEmpty()) {
            Target target = plan.remove();
            if (mirror.cell(target.x(), target.y()) == Cells.COVERED
                    && claimed.putIfAbsent(new Place(target.x(), target.y()), dueAt) == null) {
                return target;
            }
        }
        return null;
    }

    private void think() {
        claimed.values().removeIf(dueAt -> System.nanoTime() - dueAt > 5_000_000_000L);
        var frontier = new ArrayList<Target>();
        int settled = 0;
        char[] view = new char[96 * 96];
        for (int block = 0; block < 9; block++) {
            char[] cells = mirror.block(new Place(left / 32 + block % 3, top / 32 + block / 3));
            for (int row = 0; row < 32; row++) {
                System.arraycopy(cells, row * 32, view, (block / 3 * 32 + row) * 96 + block % 3 * 32, 32);
            }
        }
        for (int at = 97; at < view.length - 97; at++) {
            settled += at % 96 >= 64 && Cells.isOpen(view[at]) ? 1 : 0;
            if (at % 96 > 0 && at % 96 < 95 && view[at] > '0' && view[at] <= '8') {
                reasonAbout(view, at, frontier);
            }
        }
        Collections.shuffle(frontier, random);
        frontier.stream().limit(Math.max(0, 3 - plan.size())).forEach(plan::add);
        if (plan.isEmpty()) {
            plan.add(
                    new Target(Request.Click.Kind.OPEN, left + 32 + random.nextInt(32), top + 32 + random.nextInt(32)));
        }
        if (settled > 1200) {
            left += 32;
            look();
        }
    }

    private void reasonAbout(char[] view, int at, List<Target> frontier) {
        int mines = 0;
        int covered = 0;
        for (int i = 0; i < 9; i++) {
            char cell = view[at + (i / 3 - 1) * 96 + i % 3 - 1];
            mines += cell == Cells.FLAGGED || cell == Cells.EXPLODED ? 1 : 0;
            covered += cell == Cells.COVERED ? 1 : 0;
        }
        int lacking = view[at] - '0' - mines;
        for (int i = 0; i < 9 && covered > 0; i++) {
            int near = at + (i / 3 - 1) * 96 + i % 3 - 1;
            if (view[near] == Cells.COVERED) {
                var target = new Target(
                        lacking == covered ? Request.Click.Kind.MARK : Request.Click.Kind.OPEN,
                        left + near % 96,
                        top + near / 96);
                (lacking == 0 || lacking == covered ? plan : frontier).add(target);
            }
        }
    }
}
