package masume.page.tab;

import java.util.function.Consumer;

/** The site's other tabs in this browser: Web Locks and BroadcastChannels. */
public interface OtherTabs {
    interface Channel {
        /** Reaches every other listener of this name, but not the sender. */
        void post(String text);

        void close();
    }

    /** Not over plain http, or in a sandboxed frame. Then the other methods must not be called. */
    boolean areReachable();

    Channel channel(String name, Consumer<String> receiver);

    /** Queues for a lock, or takes it from its holder. Returns what gives the lock, or the place in the queue, up. */
    Runnable lock(String name, boolean steal, Runnable granted, Runnable stolen);
}
