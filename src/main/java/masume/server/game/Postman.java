package masume.server.game;

import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The thread that writes to sockets, which in a crowd is most of the server's work. The busier it is, the more replies
 * gather into each write, so it does not fall behind. A player who waits for an answer goes before those who only watch.
 */
final class Postman {
    private final BlockingDeque<Client> route = new LinkedBlockingDeque<>();
    private final Thread thread = new Thread(this::deliver, "postman");

    Postman() {
        thread.start();
    }

    void call(Client client, boolean urgent) {
        if (urgent) {
            route.addFirst(client);
        } else {
            route.addLast(client);
        }
    }

    private void deliver() {
        try {
            while (true) {
                route.take().writeOutbox();
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    void stop() {
        thread.interrupt();
    }
}
