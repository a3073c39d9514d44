package masume.page.address;

import static java.util.Objects.requireNonNullElse;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import masume.core.Refusal;
import masume.core.Rng;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.message.Notices;
import org.jspecify.annotations.Nullable;

/** The URL's parameters. A bad value is reported once and the default is used; those that nobody asks for are ignored. */
public final class Parameters {
    private static final int LONGEST_QUOTE = 40;

    /** Nobody types a longer link, or passes one through a chat, so it holds no escapes. */
    private static final int LONGEST_DECODED = 20_000;

    /** The longest URL that Chromium opens. */
    private static final int LONGEST_FRAGMENT = 2 << 20;

    private final Set<String> reported = new HashSet<>();
    private final Address address;
    private final Notices notices;

    public Parameters(Address address, Notices notices) {
        this.address = address;
        this.notices = notices;
    }

    /** Those that say how the page looks, for a page that takes this one's place. Each pair begins with an ampersand. */
    public String ofLook() {
        var pairs = new StringBuilder();
        for (String name : new String[] {"embed", "lang", "theme", "accent"}) {
            String value = text(name);
            pairs.append(value == null ? "" : "&" + name + "=" + address.encode(value));
        }
        return pairs.toString();
    }

    public boolean has(String name) {
        return text(name) != null;
    }

    public @Nullable String text(String name) {
        return find(address.query(), name);
    }

    /** What follows {@code #name=}. Shared games travel there, because no server sees it. One that is too long is refused. */
    public @Nullable CharSequence fragment(String name) {
        for (CharSequence part : address.fragmentParts()) {
            if (part.length() > LONGEST_FRAGMENT) {
                throw new Refusal("site.long-link", LONGEST_FRAGMENT);
            }
            String head = part.subSequence(0, Math.min(part.length(), LONGEST_DECODED))
                    .toString();
            String value = find("#" + head, name);
            if (value != null) {
                return head.length() == part.length() ? value : part.subSequence(head.indexOf('=') + 1, part.length());
            }
        }
        return null;
    }

    public boolean hasFragment() {
        return !address.fragmentParts().isEmpty();
    }

    private @Nullable String find(String part, String name) {
        for (Urls.Pair pair : pairsOf(part)) {
            if (TextInput.keyword(pair.name()).equals(name)) {
                return TextInput.trim(pair.value());
            }
        }
        return null;
    }

    private List<Urls.Pair> pairsOf(String part) {
        return address.parse(part.isEmpty() ? "" : part.substring(1));
    }

    public int number(String name, int min, int max, int fallback) {
        String text = text(name);
        int value = text == null ? fallback : TextInput.integer(text);
        if (text != null && (value < min || value > max)) {
            complain("parameter.range", name, min, max);
            return fallback;
        }
        return value;
    }

    /** The keyword that was given, or null if it is missing or bad. */
    public @Nullable String keyword(String name, String... choices) {
        String text = text(name);
        if (text == null) {
            return null;
        }
        if (List.of(choices).contains(TextInput.keyword(text))) {
            return TextInput.keyword(text);
        }
        complain("parameter.choice", name, String.join(", ", choices), "");
        return null;
    }

    public <E extends Enum<E>> @Nullable E constant(String name, E[] choices) {
        var keywords = new String[choices.length];
        for (int i = 0; i < choices.length; i++) {
            keywords[i] = TextInput.keyword(choices[i]);
        }
        String keyword = keyword(name, keywords);
        return keyword == null ? null : TextInput.constant(keyword, choices);
    }

    public boolean isOn(String name) {
        String keyword = keyword(name, "1", "0", "true", "false");
        return "1".equals(keyword) || "true".equals(keyword);
    }

    /** The number that {@code ?seed=} stands for, if there is one. */
    public @Nullable Integer seed() {
        String seed = text("seed");
        return seed == null || seed.isEmpty() ? null : Rng.seedOf(TextInput.keyword(seed));
    }

    /** Reports a bad value. The text gets the name, the value, and the two further arguments. */
    public void complain(String key, String name, Object first, Object second) {
        if (reported.add(name)) {
            String quoted = TextInput.quote(requireNonNullElse(text(name), ""), LONGEST_QUOTE);
            notices.show(Message.of(key, name, quoted, first, second));
        }
    }

    /** Keeps the URL true when the player chooses otherwise than it says, so that a reload does not undo that. */
    public void set(String name, String value) {
        if (!value.equals(text(name))) {
            rewrite(name, new Urls.Pair(name, value));
        }
    }

    public void drop(String... names) {
        for (String name : names) {
            if (has(name)) {
                rewrite(name, null);
            }
        }
    }

    public void dropFragment() {
        if (hasFragment()) {
            address.rewrite(address.page() + address.query());
        }
    }

    private void rewrite(String dropped, Urls.@Nullable Pair added) {
        var query = new StringBuilder();
        for (Urls.Pair pair : pairsOf(address.query())) {
            if (!TextInput.keyword(pair.name()).equals(dropped)) {
                append(query, pair);
            }
        }
        if (added != null) {
            append(query, added);
        }
        address.rewriteQuery(query.toString());
    }

    private void append(StringBuilder query, Urls.Pair pair) {
        query.append(query.length() == 0 ? '?' : '&');
        query.append(address.encode(pair.name())).append('=').append(address.encode(pair.value()));
    }
}
