package masume.page.transport;

/** A connection that carries texts, to a server, another tab or another browser. */
public interface Transport {
    interface Listener {
        /** The other end is there, and knows nothing of this one yet. */
        void onOpen();

        void onMessage(String text);

        void onClose();
    }

    /** Opens a connection. The listener hears nothing before this has returned, and nothing after {@link #close}. */
    @FunctionalInterface
    interface Opener {
        Transport open(String url, Listener listener);
    }

    /** While the connection is down, the text is dropped. */
    void send(String text);

    /** The other end owes an answer. A dead network closes nothing, so only silence gives it away. */
    default void expectAnswer() {}

    /** The other end has let this one in, so the next outage is a new one. */
    default void settled() {}

    void close();
}
