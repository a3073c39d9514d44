package masume.room.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.page.Environment;
import masume.page.time.Timer;

/** All the trackers of one room at once, with the encryption done. One that both browsers reach is enough. */
public final class Trackers {
    public interface Listener {
        /** Whether any tracker answers. A lack is told only after a wait, as trackers come and go. */
        void onReach(boolean reached);

        void onSignal(Signal signal, Consumer<Signal> answer);
    }

    private static final int PATIENCE_MILLIS = 5000;

    private final List<Tracker> trackers = new ArrayList<>();
    private final Network.Cipher cipher;
    private final Listener listener;
    private final Timer patience;
    private boolean closed;

    Trackers(Environment page, Network network, Contacts contacts, Network.Cipher cipher, Listener listener) {
        this.cipher = cipher;
        this.listener = listener;
        patience = new Timer(page.clock());
        for (String url : contacts.trackers()) {
            trackers.add(new Tracker(page, network, url, cipher.topic(), new Relay()));
        }
        patience.after(PATIENCE_MILLIS, () -> listener.onReach(false));
    }

    public boolean isReached() {
        boolean reached = false;
        for (Tracker tracker : trackers) {
            reached |= tracker.isReached();
        }
        return reached;
    }

    public void offer(Signal offer) {
        cipher.encrypt(offer.encode(), text -> {
            for (Tracker tracker : trackers) {
                tracker.offer(text);
            }
        });
    }

    public void close() {
        closed = true;
        patience.cancel();
        for (Tracker tracker : trackers) {
            tracker.close();
        }
        trackers.clear();
    }

    private final class Relay implements Tracker.Listener {
        @Override
        public void onReachChange() {
            if (isReached()) {
                patience.cancel();
                listener.onReach(true);
            } else {
                patience.after(PATIENCE_MILLIS, () -> listener.onReach(false));
            }
        }

        @Override
        public void onEncrypted(String encrypted, Consumer<String> back) {
            cipher.decrypt(encrypted, text -> {
                Signal signal = Signal.decode(text);
                if (signal != null && !closed) {
                    listener.onSignal(signal, answer -> cipher.encrypt(answer.encode(), back));
                }
            });
        }
    }
}
