package masume.server.game;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * The thread that writes to sockets, which in a crowd is most of the server's work. The busier it is, the more replies
 * gather into each write, so it does not fall behind. A player who waits for an answer goes before those who only
 * watch.
 */
final class SocketWriter {
    private final Queue<Client> waiting = new ConcurrentLinkedQueue<>();
    private final Queue<Client> watching = new ConcurrentLinkedQueue<>();
    private final Thread thread = new Thread(this::run, "socket-writer");

    private volatile boolean resting;

    SocketWriter() {
        thread.start();
    }

    void schedule(Client client, boolean urgent) {
        (urgent ? waiting : watching).add(client);
        if (resting) {
            resting = false;
            LockSupport.unpark(thread);
        }
    }

    private void run() {
        while (!thread.isInterrupted()) {
            Client next = (waiting.isEmpty() ? watching : waiting).poll();
            if (next != null) {
                next.writeOutbox();
            } else if (resting) {
                LockSupport.park();
            } else {
                // One more look follows, for a client who was scheduled just before this.
                resting = true;
            }
        }
    }

    void stop() {
        thread.interrupt();
    }
}
