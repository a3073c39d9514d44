package masume.server.game;

import java.util.function.LongSupplier;
import masume.endless.Seat;
import masume.endless.limits.Limit;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.server.store.Space;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Decides whether a client may do something now, by its limits and the server's condition. It throws a refusal if not. */
final class Admission {
    private static final Logger LOG = LoggerFactory.getLogger(Admission.class);

    private final Throttle throttle;
    private final Space space;
    private final LongSupplier clock;
    private boolean maintenance;
    private boolean diskFull;
    private boolean warnedOfCap;

    Admission(Throttle throttle, Space space, LongSupplier clock) {
        this.throttle = throttle;
        this.space = space;
        this.clock = clock;
    }

    Reply.Notice condition() {
        return diskFull ? Reply.Notice.DISK_FULL : maintenance ? Reply.Notice.MAINTENANCE : Reply.Notice.BACK_TO_NORMAL;
    }

    boolean isDiskFull() {
        return diskFull;
    }

    void setDiskFull(boolean full) {
        diskFull = full;
    }

    void setMaintenance(boolean on) {
        maintenance = on;
    }

    void requireWritable() {
        if (diskFull || maintenance) {
            throw (diskFull ? ErrorCode.DISK_FULL : ErrorCode.MAINTENANCE).refusal();
        }
    }

    /** Maintenance lets newcomers in to look. */
    void requireDisk() {
        if (diskFull) {
            throw ErrorCode.DISK_FULL.refusal();
        }
    }

    void requireRoomForLand() {
        if (space.hasRoomForLand()) {
            return;
        }
        if (!warnedOfCap) {
            warnedOfCap = true;
            LOG.warn("The database is near --max-database-mb, so new land is refused");
        }
        throw ErrorCode.NO_ROOM.refusal();
    }

    void charge(Limit limit, Client client, ErrorCode error) {
        if (!throttle.take(limit, client.address, 1, (double) clock.getAsLong())) {
            throw error.refusal();
        }
    }

    Seat.Gate gateFor(Client client) {
        return new Seat.Gate() {
            @Override
            public void admit(boolean far) {
                requireWritable();
                client.rates.admit(far);
            }

            @Override
            public void admitLand(int blocks) {
                requireRoomForLand();
                client.rates.admitLand(blocks);
            }

            @Override
            public void admitPing() {
                client.rates.admitPing();
            }
        };
    }
}
