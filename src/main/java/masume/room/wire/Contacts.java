package masume.room.wire;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Predicate;
import masume.core.TextInput;
import masume.page.Environment;

/** Whom a room makes the browser contact: as the site says, unless the URL says otherwise. */
public final class Contacts {
    public static final String NONE = "none";

    /** As a tracker: the one in the server that the page came from. */
    public static final String OWN_SERVER = "self";

    private static final int MOST = 8;

    private final List<String> trackers = new ArrayList<>();
    private final List<IceServer> ice = new ArrayList<>();
    private final StringBuilder query = new StringBuilder();
    private final Environment page;

    /** The site's lists have been checked by the build. */
    public Contacts(Environment page, String siteTrackers, String siteIce) {
        this.page = page;
        // Where the site has switched rooms off, no link brings them back.
        List<String> named =
                siteTrackers.equals(NONE) ? new ArrayList<>() : chosen("tracker", siteTrackers, Contacts::isTracker);
        for (String tracker : named) {
            trackers.add(
                    tracker.equals(OWN_SERVER)
                            ? "ws" + page.address().resolve("../tracker").substring("http".length())
                            : page.address().resolve(tracker));
        }
        for (String server : chosen("stun", siteIce, text -> IceServer.parse(text) != null)) {
            ice.add(requireNonNull(IceServer.parse(server)));
        }
    }

    private List<String> chosen(String parameter, String site, Predicate<String> allowed) {
        String typed = page.parameters().text(parameter);
        if (typed == null) {
            return entriesOf(site);
        }
        List<String> entries = entriesOf(typed);
        boolean usable = !typed.isEmpty() && entries.size() <= MOST;
        for (String entry : entries) {
            usable &= allowed.test(entry);
        }
        if (!usable) {
            page.parameters().complain("room.bad." + parameter, parameter, MOST, "");
            return entriesOf(site);
        }
        query.append(query.length() == 0 ? '?' : '&')
                .append(parameter)
                .append('=')
                .append(page.address().encode(typed));
        return entries;
    }

    /** Commas or spaces stand between them, and {@link #NONE} is none. */
    public static List<String> entriesOf(String list) {
        var entries = new ArrayList<String>();
        for (String entry : TextInput.split(
                list.replace('、', ',').replace('，', ',').replace('　', ',').replace(' ', ','), ',')) {
            if (!TextInput.trim(entry).isEmpty() && !TextInput.keyword(entry).equals(NONE)) {
                entries.add(TextInput.trim(entry));
            }
        }
        return entries;
    }

    public static boolean isTracker(String text) {
        String url = TextInput.keyword(text);
        return (url.startsWith("wss://") || url.startsWith("ws://"))
                && !url.endsWith("//")
                && !url.contains("#")
                && !url.contains("@");
    }

    List<String> trackers() {
        return trackers;
    }

    List<IceServer> ice() {
        return ice;
    }

    public boolean hasTrackers() {
        return !trackers.isEmpty();
    }

    /** For the player to read before agreeing. */
    public String hosts() {
        var hosts = new LinkedHashSet<String>();
        for (String tracker : trackers) {
            hosts.add(hostIn(tracker.substring(tracker.indexOf("//") + 2)));
        }
        for (IceServer server : ice) {
            hosts.add(server.host());
        }
        return String.join(", ", hosts);
    }

    /** Whether a player who agreed to these {@link #hosts} has agreed to all that are contacted now. */
    public boolean areAmong(String agreed) {
        return entriesOf(agreed).containsAll(entriesOf(hosts()));
    }

    /** Without a port, a path or a query. */
    static String hostIn(String address) {
        String bare = TextInput.split(TextInput.split(address, '/').get(0), '?').get(0);
        return bare.lastIndexOf(':') > bare.lastIndexOf(']') ? bare.substring(0, bare.lastIndexOf(':')) : bare;
    }

    /** It holds nothing else of the page's own URL: a seed would give the mines away. */
    public String linkTo(String key) {
        return page.address().page() + query + "#room=" + key;
    }

    /** Of a room's link: with its question mark, or empty. */
    public String query() {
        return query.toString();
    }
}
