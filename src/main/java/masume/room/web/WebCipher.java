package masume.room.web;

import java.util.Arrays;
import java.util.function.Consumer;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Refusal;
import masume.room.wire.Network;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * AES-GCM. The topic and the cipher's key are SHA-256 of the room's key after different words, so the one tells nothing of
 * the other. An encrypted text is 12 random bytes and the ciphertext, in base64url.
 */
final class WebCipher implements Network.Cipher {
    private static final int TOPIC_BYTES = 15;
    private static final int NONCE_BYTES = 12;

    private final String topic;
    private final JSObject key;

    private WebCipher(String topic, JSObject key) {
        this.topic = topic;
        this.key = key;
    }

    static void make(String roomKey, Consumer<Network.Cipher> made) {
        then(
                digest("masume topic " + roomKey),
                hash -> then(
                        digest("masume seal " + roomKey),
                        secret -> then(importKey(secret), key -> made.accept(new WebCipher(topicOf(hash), key)))));
    }

    private static String topicOf(JSObject hash) {
        return new ByteWriter().raw(Arrays.copyOf(bytesOf(hash), TOPIC_BYTES)).toBase64();
    }

    @Override
    public String topic() {
        return topic;
    }

    @Override
    public void encrypt(String text, Consumer<String> done) {
        JSObject nonce = random(NONCE_BYTES);
        then(
                encrypted(key, nonce, text),
                bytes -> done.accept(
                        new ByteWriter().raw(bytesOf(nonce)).raw(bytesOf(bytes)).toBase64()));
    }

    @Override
    public void decrypt(String encrypted, Consumer<String> text) {
        byte[] bytes;
        try {
            bytes = ByteReader.ofBase64(encrypted).rest();
        } catch (Refusal foreign) {
            return;
        }
        then(decrypted(key, Int8Array.copyFromJavaArray(bytes), NONCE_BYTES), plain -> text.accept(textOf(plain)));
    }

    /** Only a text that was encrypted with another key fails, and that is ignored. */
    private static void then(JSObject promise, Consumer<JSObject> done) {
        Promises.then(promise, done, () -> {});
    }

    private static byte[] bytesOf(JSObject buffer) {
        return view(buffer).copyToJavaArray();
    }

    @JSBody(params = "buffer", script = "return new Int8Array(buffer);")
    private static native Int8Array view(JSObject buffer);

    @JSBody(params = "buffer", script = "return new TextDecoder().decode(buffer);")
    private static native String textOf(JSObject buffer);

    @JSBody(params = "count", script = "return crypto.getRandomValues(new Int8Array(count));")
    private static native JSObject random(int count);

    @JSBody(params = "text", script = "return crypto.subtle.digest('SHA-256', new TextEncoder().encode(text));")
    private static native JSObject digest(String text);

    @JSBody(
            params = "secret",
            script = "return crypto.subtle.importKey('raw', secret, 'AES-GCM', false, ['encrypt', 'decrypt']);")
    private static native JSObject importKey(JSObject secret);

    @JSBody(
            params = {"key", "nonce", "text"},
            script = "return crypto.subtle.encrypt({name: 'AES-GCM', iv: nonce}, key, new TextEncoder().encode(text));")
    private static native JSObject encrypted(JSObject key, JSObject nonce, String text);

    @JSBody(
            params = {"key", "bytes", "nonce"},
            script =
                    "return crypto.subtle.decrypt({name: 'AES-GCM', iv: bytes.slice(0, nonce)}, key, bytes.slice(nonce));")
    private static native JSObject decrypted(JSObject key, Int8Array bytes, int nonce);
}
