package masume.room.wire;

import masume.core.TokenBucket;
import masume.page.Environment;
import masume.page.time.Clock;
import masume.page.time.Timer;
import masume.page.transport.Transport;

/**
 * Texts of any length between two browsers, and a watch on whether the other is still there. A suspended page closes
 * nothing, so the guest calls every two seconds, and the host echoes.
 */
public final class PeerChannel implements Transport, Transport.Listener {
    /** What one side puts up with from the other, and whether it is the one that calls. */
    public enum Side {
        HOST(16 * 1024, 8000),
        GUEST(4 * 1024 * 1024, 6000);

        private final int longestMessage;
        private final int silentMillis;

        Side(int longestMessage, int silentMillis) {
            this.longestMessage = longestMessage;
            this.silentMillis = silentMillis;
        }
    }

    /** At three bytes each, these stay under the 16 KB that every engine takes. */
    static final int PART = 5000;

    private static final int CALL_MILLIS = 2000;
    private static final int MOST_BACKLOG_BYTES = 1024 * 1024;

    /** No game's message begins with these. */
    private static final String MORE_FOLLOWS = "\u0004";

    private static final String CALL = "\u0005";
    private static final String GOODBYE = "\u0003";

    private final StringBuilder begun = new StringBuilder();
    private final TokenBucket calls = new TokenBucket(20, 1);
    private final Network.Peer peer;
    private final Clock clock;
    private final Side side;
    private final Listener listener;
    private final Timer silence;
    private final Timer calling;

    private boolean open;
    private boolean closed;

    PeerChannel(Environment page, Network network, Contacts contacts, Side side, Listener listener) {
        this.side = side;
        this.listener = listener;
        clock = page.clock();
        silence = new Timer(clock);
        calling = new Timer(clock);
        peer = network.newPeer(contacts.ice(), this);
    }

    public Network.Peer peer() {
        return peer;
    }

    public boolean isOpen() {
        return open;
    }

    @Override
    public void onOpen() {
        if (closed) {
            return;
        }
        open = true;

        if (side == Side.GUEST) {
            call();
        } else {
            silence.after(side.silentMillis, this::onClose);
        }
        listener.onOpen();
    }

    private void call() {
        peer.send(CALL);
        if (!silence.isPending()) {
            silence.after(side.silentMillis, this::onClose);
        }
        calling.after(CALL_MILLIS, this::call);
    }

    @Override
    public void onMessage(String part) {
        if (!open) {
            return;
        }

        if (side == Side.GUEST) {
            silence.cancel();
        } else {
            silence.after(side.silentMillis, this::onClose);
        }
        if (part.equals(GOODBYE) || begun.length() + part.length() > side.longestMessage) {
            onClose();
        } else if (part.equals(CALL)) {
            echo();
        } else if (part.startsWith(MORE_FOLLOWS) && part.length() >= PART) {
            begun.append(part.substring(1));
        } else {
            String text = begun.length() == 0 ? part : begun.append(part).toString();
            begun.setLength(0);
            listener.onMessage(text);
        }
    }

    private void echo() {
        if (side == Side.HOST && calls.take(1, clock.now())) {
            peer.send(CALL);
        } else if (side == Side.HOST) {
            onClose();
        }
    }

    /** One who has stopped reading is dropped. */
    @Override
    public void send(String text) {
        if (!open) {
            return;
        }
        int start = 0;
        while (text.length() - start > PART) {
            int end = start + PART - (Character.isHighSurrogate(text.charAt(start + PART - 1)) ? 1 : 0);
            peer.send(MORE_FOLLOWS + text.substring(start, end));
            start = end;
        }
        peer.send(text.substring(start));
        if (peer.backlogBytes() > MOST_BACKLOG_BYTES) {
            clock.soon(this::onClose);
        }
    }

    @Override
    public void onClose() {
        if (!closed) {
            close();
            listener.onClose();
        }
    }

    @Override
    public void close() {
        if (open) {
            peer.send(GOODBYE);
        }
        open = false;
        closed = true;
        silence.cancel();
        calling.cancel();
        peer.close();
    }
}
