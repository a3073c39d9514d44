package masume.room.wire;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.page.transport.Transport;

/** What a browser offers for a room: sockets, JSON, WebCrypto and WebRTC. */
public interface Network {
    /** A room's key at work. */
    interface Cipher {
        /** What a tracker is told of the room: 20 characters of a hash of the key. */
        String topic();

        void encrypt(String text, Consumer<String> encrypted);

        /** Never calls back for what the key does not decrypt. */
        void decrypt(String encrypted, Consumer<String> text);
    }

    /** A peer connection with one reliable, ordered channel of texts. Descriptions come with their candidates. */
    interface Peer extends Transport {
        void offer(Consumer<String> description);

        void answer(String offer, Consumer<String> description);

        void accept(String answer);

        /** What has been sent and has not left yet. */
        int backlogBytes();
    }

    @FunctionalInterface
    interface Json {
        /** The text or number at a path such as {@code offer.sdp}, as text. Empty if there is none. */
        String at(String path);
    }

    /** Not without WebRTC, nor over plain http, where there is no WebCrypto. */
    boolean isAvailable();

    /** Told whether the browser now knows that it has no network. */
    void onOfflineChange(Consumer<Boolean> listener);

    void makeCipher(String key, Consumer<Cipher> made);

    Transport openSocket(String url, Transport.Listener listener);

    /** What is not JSON has nothing at any path. */
    Json parse(String text);

    /** The values are texts, whole numbers, and lists and maps of those. */
    String toJson(Map<String, Object> object);

    /** The listener is told of an open channel, and of its close or of a failure to open it. */
    Peer newPeer(List<IceServer> servers, Transport.Listener listener);
}
