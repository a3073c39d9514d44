package masume.endless.web;

import masume.endless.protocol.Request;

/** A line to a referee, wherever that is. */
interface Link {
    interface Listener {
        /** A referee is there, and knows nothing of this client yet. */
        void onOpen();

        void onReplies(String lines);

        /** The link is trying again by itself. */
        void onLost();
    }

    void send(Request request);

    /** Stops reconnecting, after a refusal that another try would not change. */
    default void close() {}
}
