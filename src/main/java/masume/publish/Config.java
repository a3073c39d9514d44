package masume.publish;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.core.TextInput;
import masume.room.wire.Contacts;
import masume.room.wire.IceServer;

/** What a host sets in {@code site.properties}. An empty value means the default. */
public record Config(
        String title,
        String tagline,
        String icon,
        String url,
        String home,
        String source,
        String contact,
        String server,
        String trackers,
        String ice,
        String accent,
        boolean stock,
        Set<String> omitted) {
    /** As the server's address: whichever server the page came from. */
    static final String OWN_SERVER = Contacts.OWN_SERVER;

    private static final String PUBLIC_TRACKERS =
            "wss://tracker.webtorrent.dev wss://tracker.openwebtorrent.com wss://open.ftorrent.com";
    private static final String PUBLIC_STUN = "stun:stun.cloudflare.com:3478 stun:stun.l.google.com:19302";
    private static final List<String> KEYS = List.of(
            "title",
            "tagline",
            "icon",
            "url",
            "home",
            "source",
            "stock",
            "contact",
            "server",
            "trackers",
            "ice",
            "accent",
            "omit");

    static Config parse(String text, Map<String, String> defaults, PageList pages) throws IOException {
        var written = new Properties();
        try {
            written.load(new StringReader(TextInput.trim(text)));
        } catch (IllegalArgumentException badEscape) {
            check(false, "a backslash begins an escape. Write / in a path, and two backslashes for one");
        }
        var values = new HashMap<>(defaults);
        for (String key : written.stringPropertyNames()) {
            check(KEYS.contains(TextInput.keyword(key)), "'" + key + "' is not one of " + KEYS);
            if (!written.getProperty(key).isBlank()) {
                values.put(TextInput.keyword(key), TextInput.trim(written.getProperty(key)));
            }
        }
        String url = values.getOrDefault("url", "");
        check(url.matches("(?i)|https?://[^\\s?#]+"), "url must start with https:// or http://, but is " + url);
        String server = values.getOrDefault("server", "");
        check(server.matches("(?i)|wss?://[^\\s?#]+"), "server must start with wss:// or ws://, but is " + server);
        String accent = values.getOrDefault("accent", "");
        String digits = accent.isEmpty() ? "" : TextInput.colour(accent);
        check(accent.isEmpty() || !digits.isEmpty(), "accent must be six hexadecimal digits, but is " + accent);
        String stock = TextInput.keyword(values.getOrDefault("stock", "yes"));
        check(stock.matches("yes|no|true|false|on|off"), "stock must be yes or no, but is " + stock);
        return new Config(
                values.getOrDefault("title", "Masume"),
                values.getOrDefault("tagline", ""),
                values.getOrDefault("icon", ""),
                url.isEmpty() || url.endsWith("/") ? url : url + "/",
                linkIn(values, "home"),
                linkIn(values, "source"),
                values.getOrDefault("contact", ""),
                server,
                listOf(
                        values.getOrDefault("trackers", PUBLIC_TRACKERS),
                        Contacts::isTracker,
                        "trackers must start with wss:// or ws://"),
                listOf(
                        values.getOrDefault("ice", PUBLIC_STUN),
                        entry -> IceServer.parse(entry) != null,
                        "ice must list stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT"),
                digits,
                stock.matches("yes|true|on"),
                Omissions.of(values.getOrDefault("omit", ""), pages));
    }

    private static String listOf(String typed, Predicate<String> allowed, String rule) {
        List<String> entries = Contacts.entriesOf(typed);
        entries.forEach(entry -> check(allowed.test(entry), rule + ", or be none, but has " + entry));
        return entries.isEmpty() ? Contacts.NONE : String.join(" ", entries);
    }

    private static String linkIn(Map<String, String> values, String key) {
        String link = values.getOrDefault(key, "");
        check(
                link.matches("(?i)|https?://\\S+|/\\S*"),
                key + " must start with https://, http:// or /, but is " + link);
        return link;
    }

    static void check(boolean condition, String problem) {
        if (!condition) {
            throw new IllegalArgumentException("site.properties: " + problem);
        }
    }

    /** The host's name in {@link #home}, or nothing if that is on the site's own. */
    String homeName() {
        return home.replaceFirst("^(?:[^/]*//(?:www\\.)?([^/?#]*))?.*", "$1");
    }

    Config servedByOwnServer() {
        return new Config(
                title,
                tagline,
                icon,
                url,
                home,
                source,
                contact,
                OWN_SERVER,
                hasRooms() ? Contacts.OWN_SERVER : trackers,
                ice,
                accent,
                stock,
                omitted);
    }

    boolean hasRooms() {
        return !trackers.equals(Contacts.NONE);
    }

    /** For the about page: all that a room contacts, but the site's own server, without any password. */
    String roomServices() {
        return Stream.concat(
                        Contacts.entriesOf(trackers).stream().filter(Contacts::isTracker),
                        Contacts.entriesOf(ice).stream()
                                .map(entry ->
                                        requireNonNull(IceServer.parse(entry)).url()))
                .collect(Collectors.joining(", "));
    }

    /** Where the contact leads, or nothing if it is neither a web address nor an e-mail address. */
    String contactLink() {
        return contact.matches("(?i)https?://\\S+") ? contact : contact.matches("\\S+@\\S+") ? "mailto:" + contact : "";
    }
}
