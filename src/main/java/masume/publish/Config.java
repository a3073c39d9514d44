package masume.publish;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Properties;
import masume.core.TextInput;

/** What a host sets in {@code webapp/site.properties}. An empty value means the default. */
record Config(String title, String url, String contact, String server, String accent, List<String> pieces) {
    /** As the server's address: whichever server the page came from. */
    static final String OWN_SERVER = "self";

    private static final List<String> KEYS = List.of("title", "url", "contact", "server", "accent", "omit");

    static Config parse(String text, String defaultUrl, List<String> allPieces) throws IOException {
        var written = new Properties();
        written.load(new StringReader(TextInput.trim(text)));
        var values = new HashMap<String, String>();
        for (String key : written.stringPropertyNames()) {
            check(KEYS.contains(TextInput.keyword(key)), "'" + key + "' is not one of " + KEYS);
            if (!written.getProperty(key).isBlank()) {
                values.put(TextInput.keyword(key), TextInput.trim(written.getProperty(key)));
            }
        }
        String url = values.getOrDefault("url", defaultUrl);
        check(url.matches("(?i)|https?://[^\\s?#]+"), "url must start with https:// or http://, but is " + url);
        String server = values.getOrDefault("server", "");
        check(server.matches("(?i)|wss?://[^\\s?#]+"), "server must start with wss:// or ws://, but is " + server);
        String accent = values.getOrDefault("accent", "");
        String digits = accent.isEmpty() ? "" : TextInput.colour(accent);
        check(accent.isEmpty() || !digits.isEmpty(), "accent must be six hexadecimal digits, but is " + accent);
        return new Config(
                values.getOrDefault("title", "Masume"),
                url.isEmpty() || url.endsWith("/") ? url : url + "/",
                values.getOrDefault("contact", ""),
                server,
                digits,
                piecesWithout(allPieces, values.getOrDefault("omit", "")));
    }

    private static List<String> piecesWithout(List<String> allPieces, String omitted) {
        var pieces = new ArrayList<>(allPieces);
        for (String piece : TextInput.keyword(omitted).split("[,、\\s\\u3000]+", -1)) {
            check(piece.isEmpty() || allPieces.contains(piece), "omit names '" + piece + "', not one of " + allPieces);
            pieces.remove(piece);
        }
        check(!pieces.isEmpty(), "omit leaves no piece");
        return List.copyOf(pieces);
    }

    private static void check(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException("webapp/site.properties: " + problem);
        }
    }

    String firstPiece() {
        return pieces.get(0);
    }

    Config servedByOwnServer() {
        return new Config(title, url, contact, OWN_SERVER, accent, pieces);
    }

    /** Where the contact leads, or nothing if it is neither a web address nor an e-mail address. */
    String contactLink() {
        return contact.matches("(?i)https?://\\S+") ? contact : contact.matches("\\S+@\\S+") ? "mailto:" + contact : "";
    }
}
