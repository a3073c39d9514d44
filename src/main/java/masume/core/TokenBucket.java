package masume.core;

/** Allows a burst, and then so many a second. It starts full, and is for one thread at a time. */
public final class TokenBucket {
    private final int burst;
    private final double perSecond;
    private double tokens;
    private double filledAt;

    public TokenBucket(int burst, double perSecond) {
        this.burst = burst;
        this.perSecond = perSecond;
        tokens = burst;
    }

    public boolean take(int cost, double nowMillis) {
        boolean enough = level(nowMillis) >= cost;
        tokens -= enough ? cost : 0;
        return enough;
    }

    public double level(double nowMillis) {
        tokens = Math.min(burst, tokens + Math.max(0, nowMillis - filledAt) * perSecond / 1000);
        filledAt = nowMillis;
        return tokens;
    }

    public boolean isFull(double nowMillis) {
        return level(nowMillis) >= burst;
    }
}
