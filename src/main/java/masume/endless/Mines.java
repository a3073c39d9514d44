package masume.endless;

import java.util.function.IntSupplier;

/** Where mines come from. A referee is handed one, and asks it once for each cell. */
@FunctionalInterface
public interface Mines {
    /** Chances are counted in ten-thousandths. */
    int CERTAIN = 10_000;

    boolean isMine(int x, int y, int chance);

    /** The same seed gives the same mines, in whatever order and block size they are asked for. */
    static Mines seeded(int seed) {
        return (x, y, chance) -> (Terrain.noise(seed, x, y) >>> 1) % CERTAIN < chance;
    }

    /** Given a cryptographic source, no number of open cells tells anything about the rest. */
    static Mines drawnFrom(IntSupplier random) {
        return (x, y, chance) -> (random.getAsInt() >>> 1) % CERTAIN < chance;
    }
}
