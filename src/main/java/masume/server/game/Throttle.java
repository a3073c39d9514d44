package masume.server.game;

import java.util.HashMap;
import java.util.Map;
import masume.core.TokenBucket;
import masume.endless.limits.Limit;

/**
 * The buckets of each network address. They are the only place where an address is kept, and only until they refill.
 */
public final class Throttle {
    private record Key(Limit limit, String address) {}

    private final Map<Key, TokenBucket> buckets = new HashMap<>();

    public synchronized boolean take(Limit limit, String address, int cost, double now) {
        return bucket(limit, address).take(cost, now);
    }

    public synchronized boolean isSpent(Limit limit, String address, double now) {
        return bucket(limit, address).level(now) < 1;
    }

    private TokenBucket bucket(Limit limit, String address) {
        return buckets.computeIfAbsent(new Key(limit, address), key -> limit.newBucket());
    }

    synchronized void forgetIdle(double now) {
        buckets.values().removeIf(bucket -> bucket.isFull(now));
    }
}
