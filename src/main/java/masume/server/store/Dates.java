package masume.server.store;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** The time as the database keeps it: in days and in hours from 1970, in UTC. */
public record Dates(LongSupplier clock) {
    int today() {
        return (int) TimeUnit.MILLISECONDS.toDays(clock.getAsLong());
    }

    int hour() {
        return (int) TimeUnit.MILLISECONDS.toHours(clock.getAsLong());
    }
}
