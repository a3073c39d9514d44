package masume.server.game;

import java.util.Arrays;

/** How busy the server is: clicks in the last ten seconds, and how long the latest took from arrival to answer. */
public final class Metrics {
    private static final int SECONDS = 10;

    private final int[] latencyMicros = new int[4096];
    private final int[] clicksBySecond = new int[SECONDS + 1];
    private long clicks;
    private long second;

    synchronized void noteClick(long now, long nanosTaken) {
        advance(now);
        clicksBySecond[(int) (second % clicksBySecond.length)]++;
        latencyMicros[(int) (clicks++ % latencyMicros.length)] = (int) Math.min(Integer.MAX_VALUE, nanosTaken / 1000);
    }

    public synchronized double clicksPerSecond(long now) {
        advance(now);
        return (double) Arrays.stream(clicksBySecond).sum() / SECONDS;
    }

    public synchronized double latencyMillis(int percentile) {
        int[] sorted = Arrays.stream(latencyMicros, 0, (int) Math.min(clicks, latencyMicros.length))
                .sorted()
                .toArray();
        return sorted.length == 0 ? 0 : sorted[(sorted.length - 1) * percentile / 100] / 1000.0;
    }

    private void advance(long now) {
        for (long next = Math.max(second + 1, now / 1000 - SECONDS); next <= now / 1000; next++) {
            clicksBySecond[(int) (next % clicksBySecond.length)] = 0;
            second = next;
        }
    }
}
