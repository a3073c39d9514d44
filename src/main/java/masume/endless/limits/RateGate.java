package masume.endless.limits;

import java.util.function.DoubleSupplier;
import masume.core.TokenBucket;
import masume.endless.Seat;
import masume.endless.protocol.ErrorCode;

/** Lets one connection click and ping as far as its own limits and those of its address allow. */
public final class RateGate implements Seat.Gate {
    /** What all connections from one address share. In a room, a guest's identity stands for the address. */
    @FunctionalInterface
    public interface Account {
        boolean take(Limit limit, int cost, double now);
    }

    private final TokenBucket clicks = Limit.CLICKS_PER_CONNECTION.newBucket();
    private final TokenBucket pings = Limit.PINGS_PER_CONNECTION.newBucket();
    private final Account address;
    private final DoubleSupplier clock;

    public RateGate(Account address, DoubleSupplier clock) {
        this.address = address;
        this.clock = clock;
    }

    @Override
    public void admit(boolean far) {
        double now = clock.getAsDouble();
        require(clicks.take(1, now) && address.take(Limit.CLICKS_PER_ADDRESS, 1, now), ErrorCode.TOO_FAST);
        require(!far || address.take(Limit.FAR_CLICKS_PER_ADDRESS, 1, now), ErrorCode.TOO_FAR);
    }

    @Override
    public void admitLand(int blocks) {
        require(address.take(Limit.NEW_BLOCKS_PER_ADDRESS, blocks, clock.getAsDouble()), ErrorCode.TOO_MUCH_LAND);
    }

    @Override
    public void admitPing() {
        require(pings.take(1, clock.getAsDouble()), ErrorCode.TOO_FAST);
    }

    private static void require(boolean paid, ErrorCode otherwise) {
        if (!paid) {
            throw otherwise.refusal();
        }
    }
}
