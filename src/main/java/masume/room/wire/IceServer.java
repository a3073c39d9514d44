package masume.room.wire;

import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** A STUN or TURN server. It is written {@code stun:host:port} or {@code turn:user:password@host:port}. */
public record IceServer(String url, String user, String password) {
    /** Null if the text is neither. A user's name may hold colons, as those that expire do. */
    public static @Nullable IceServer parse(String text) {
        int colon = text.indexOf(':');
        String scheme = TextInput.keyword(text.substring(0, colon + 1));
        int at = text.lastIndexOf('@');
        String host = TextInput.keyword(text.substring(Math.max(colon, at) + 1));
        int split = text.lastIndexOf(':', Math.max(0, at));
        if (host.isEmpty() || host.contains("/")) {
            return null;
        }
        if (scheme.equals("stun:") && at < 0) {
            return new IceServer(scheme + host, "", "");
        }
        boolean relays = (scheme.equals("turn:") || scheme.equals("turns:")) && split > colon + 1 && split < at - 1;
        return relays
                ? new IceServer(scheme + host, text.substring(colon + 1, split), text.substring(split + 1, at))
                : null;
    }

    public String host() {
        return Contacts.hostIn(url.substring(url.indexOf(':') + 1));
    }
}
