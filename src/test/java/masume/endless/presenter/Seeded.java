package masume.endless.presenter;

import java.util.List;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.endless.protocol.Place;
import masume.endless.protocol.Request;

/** The mines of the local world {@code ?seed=a}, and ways to play it without a mistake. */
public final class Seeded {
    public static final int SEED = Rng.seedOf("a");

    private Seeded() {}

    public static boolean isMine(int x, int y) {
        return Math.max(Math.abs(x), Math.abs(y)) > 2
                && Mines.seeded(SEED).isMine(x, y, new Terrain(SEED, 0).chance(x, y));
    }

    /** The safe cells of the patch with this top left cell. */
    public static List<Place> safeIn(int left, int top) {
        return IntStream.range(0, 64)
                .mapToObj(i -> new Place(left + i % 8, top + i / 8))
                .filter(cell -> !isMine(cell.x(), cell.y()))
                .toList();
    }

    public static void finish(EndlessTab tab, int left, int top, Runnable wait) {
        tab.lookAt(left, top);
        wait.run();
        for (Place cell : safeIn(left, top)) {
            tab.click(Request.Click.Kind.OPEN, cell.x(), cell.y());
            wait.run();
        }
    }
}
