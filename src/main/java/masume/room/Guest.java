package masume.room;

import masume.page.transport.Transport;

/** A guest whom the host has let in, and the channel to them. Closing it sends them away, and is not reported back. */
public interface Guest extends Transport {
    Person person();

    /** The game has taken them in, so everyone is told that they have come, by this name. */
    void announce(String name);

    /** They have left on purpose, and are not about to be back. */
    boolean hasQuit();
}
