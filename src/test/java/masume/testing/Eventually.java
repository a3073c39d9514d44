package masume.testing;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import org.openqa.selenium.support.ui.FluentWait;

/** Waits on conditions. The limit is generous, because it only matters when a test is failing anyway. */
public final class Eventually {
    static final Duration LIMIT = Duration.ofSeconds(Long.getLong("patience", 60));

    private Eventually() {}

    public static void until(String what, BooleanSupplier condition) {
        new FluentWait<>(what)
                .withTimeout(LIMIT)
                .pollingEvery(Duration.ofMillis(20))
                .withMessage(what)
                .until(unused -> condition.getAsBoolean());
    }

    /** Tries the assertions until they pass, and otherwise fails with their last complaint. */
    public static void passes(Runnable assertions) {
        var last = new AtomicReference<AssertionError>();
        try {
            until("the assertions pass", () -> {
                try {
                    assertions.run();
                    return true;
                } catch (AssertionError notYet) {
                    last.set(notYet);
                    return false;
                }
            });
        } catch (org.openqa.selenium.TimeoutException e) {
            throw last.get();
        }
    }
}
