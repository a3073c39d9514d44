package masume.page.transport;

import masume.page.Entropy;
import masume.page.Environment;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** A connection that opens itself again whenever it closes or goes silent, waiting twice as long each time. */
public final class ReconnectingTransport implements Transport {
    private static final int FIRST_WAIT_MILLIS = 500;
    private static final int LONGEST_WAIT_MILLIS = 15_000;
    private static final int PATIENCE_MILLIS = 6000;

    private final Timer retry;
    private final Timer patience;
    private final Entropy entropy;
    private final Opener opener;
    private final String url;
    private final Listener listener;
    private @Nullable Transport connection;
    private int wait = FIRST_WAIT_MILLIS;

    public ReconnectingTransport(Environment page, Opener opener, String url, Listener listener) {
        this.retry = new Timer(page.clock());
        this.patience = new Timer(page.clock());
        this.entropy = page.entropy();
        this.opener = opener;
        this.url = url;
        this.listener = listener;
        retry.after(0, this::connect);
    }

    private void connect() {
        patience.after(PATIENCE_MILLIS, this::lose);
        connection = opener.open(url, new Listener() {
            @Override
            public void onOpen() {
                listener.onOpen();
            }

            @Override
            public void onMessage(String text) {
                patience.cancel();
                listener.onMessage(text);
            }

            @Override
            public void onClose() {
                lose();
            }
        });
    }

    private void lose() {
        close();
        // Scattered, so that the players of a restarted server do not all return in the same instant.
        retry.after(wait / 2 + (entropy.seed() >>> 1) % wait, this::connect);
        wait = Math.min(LONGEST_WAIT_MILLIS, wait * 2);
        listener.onClose();
    }

    @Override
    public void send(String text) {
        if (connection != null) {
            connection.send(text);
        }
    }

    @Override
    public void expectAnswer() {
        if (connection != null && !patience.isPending()) {
            patience.after(PATIENCE_MILLIS, this::lose);
        }
    }

    @Override
    public void settled() {
        wait = FIRST_WAIT_MILLIS;
    }

    @Override
    public void close() {
        retry.cancel();
        patience.cancel();
        if (connection != null) {
            connection.close();
            connection = null;
        }
    }
}
