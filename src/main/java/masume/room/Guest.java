package masume.room;

import masume.page.transport.Transport;

/** A guest whom the host has let in, and the channel to them. Closing it sends them away, and is not reported back. */
public interface Guest extends Transport {
    enum Departure {
        /** Without a word, so the fault may be the host's. */
        LOST,
        /** Their page has closed, and may be reloading. */
        AWAY,
        QUIT
    }

    Person person();

    /** The game has taken them in, so everyone is told that they have come, by this name. */
    void announce(String name);

    /** How their channel has ended. */
    Departure departure();
}
