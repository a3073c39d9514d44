package masume.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import masume.page.address.Address;

/** A URL in a string. */
public final class FakeAddress implements Address {
    private static final Pattern ESCAPES = Pattern.compile("(%\\p{XDigit}{2})+");

    /** How many of the entries that it has come from the browser still has, before this page's first. */
    public int earlierPages;

    public String referrer = "";
    public boolean countsEntries;
    boolean reloaded;
    public boolean wentToEarlierPage;
    public int historyEntries = 1;
    public int tabsOpened;
    public boolean refusesFragments;

    /** The page that was asked for in place of this one. */
    public String loaded;

    /** The page that was asked for after this one. */
    public String visited;

    private final List<Runnable> listeners = new ArrayList<>();
    private final Consumer<Runnable> later;
    private final List<String> behind = new ArrayList<>();
    private String url;

    private final Runnable onLeaving;

    FakeAddress(String url, Consumer<Runnable> later, Runnable onLeaving) {
        this.onLeaving = onLeaving;
        this.url = url;
        this.later = later;
    }

    /** For a presenter that only reads and writes URLs. */
    public static FakeAddress of(String url) {
        return new FakeAddress(url, Runnable::run, () -> {});
    }

    String url() {
        return url;
    }

    void navigate(String fragment) {
        url = page() + query() + fragment;
        listeners.forEach(later);
    }

    @Override
    public String page() {
        return url.replaceFirst("[?#].*", "");
    }

    @Override
    public String query() {
        return url.substring(page().length()).replaceFirst("#.*", "");
    }

    @Override
    public String fragment() {
        return url.replaceFirst("^[^#]*", "");
    }

    @Override
    public void rewrite(String next) {
        url = next;
    }

    @Override
    public List<CharSequence> fragmentParts() {
        return fragment().isEmpty()
                ? List.of()
                : List.of(fragment().substring(1).split("&"));
    }

    @Override
    public void rewriteQuery(String query) {
        url = page() + query + fragment();
    }

    @Override
    public void load(String next) {
        loaded = next;
    }

    @Override
    public void visit(String next) {
        visited = resolve(next);
    }

    @Override
    public void openBeside(String next) {
        visit(next);
        tabsOpened++;
    }

    @Override
    public void reload() {
        loaded = url();
    }

    @Override
    public boolean assignFragment(String text, boolean addsHistoryEntry) {
        if (!refusesFragments) {
            historyEntries += addsHistoryEntry ? 1 : 0;
            if (addsHistoryEntry) {
                behind.add(fragment());
            }
            navigate("#" + text);
        }
        return !refusesFragments;
    }

    @Override
    public void onFragmentChange(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public void onHistoryMove(Runnable listener) {
        listeners.add(listener);
    }

    @Override
    public int ownEntriesBehind() {
        return countsEntries ? behind.size() : 0;
    }

    @Override
    public void back(int entries) {
        if (entries <= behind.size()) {
            List<String> passed = behind.subList(behind.size() - entries, behind.size());
            navigate(passed.get(0));
            passed.clear();
        } else if (earlierPages > 0) {
            wentToEarlierPage = true;
            onLeaving.run();
        }
    }

    @Override
    public int historyLength() {
        return earlierPages + historyEntries;
    }

    @Override
    public String referrer() {
        return referrer;
    }

    @Override
    public boolean isReturn() {
        return reloaded;
    }

    @Override
    public List<Pair> parse(String query) {
        return Stream.of(query.split("&"))
                .filter(pair -> !pair.isEmpty())
                .map(pair -> (pair.contains("=") ? pair : pair + "=").split("=", 2))
                .map(pair -> new Pair(unescape(pair[0]), unescape(pair[1])))
                .toList();
    }

    /** As in a browser, a percent sign that starts no escape stands for itself. */
    private static String unescape(String text) {
        return ESCAPES.matcher(text.replace('+', ' '))
                .replaceAll(escapes -> Matcher.quoteReplacement(URLDecoder.decode(escapes.group(), UTF_8)));
    }

    @Override
    public String encode(String component) {
        return URLEncoder.encode(component, UTF_8).replace("+", "%20");
    }

    @Override
    public String resolve(String relative) {
        return URI.create(page()).resolve(relative).toString();
    }
}
