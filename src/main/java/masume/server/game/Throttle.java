package masume.server.game;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import masume.endless.protocol.ErrorCode;

/**
 * The buckets of each network address. They are the only place where an address is kept, and only until they refill.
 */
public final class Throttle {
    private record Key(Limit limit, String address) {}

    private final Map<Key, Limit.Bucket> buckets = new ConcurrentHashMap<>();

    public Limit.Bucket bucket(Limit limit, String address) {
        return buckets.computeIfAbsent(new Key(limit, address), key -> limit.new Bucket());
    }

    /** Refuses with the given error if the address is over the limit. */
    void charge(Limit limit, String address, int cost, long now, ErrorCode error) {
        if (!bucket(limit, address).take(cost, now)) {
            throw error.refusal();
        }
    }

    void forgetIdle(long now) {
        buckets.values().removeIf(bucket -> bucket.isFull(now));
    }
}
