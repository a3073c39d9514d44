package masume.core;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A URL's query. A bad value is reported and the default is used; parameters that nobody asks for are ignored. */
public final class Parameters {
    private static final int LONGEST_QUOTE = 40;

    private final List<String> pairs;
    private final Consumer<Refusal> complaints;

    public Parameters(String query, Consumer<Refusal> complaints) {
        this.pairs = TextInput.split(query.startsWith("?") ? query.substring(1) : query, '&');
        this.complaints = complaints;
    }

    public boolean has(String name) {
        return text(name) != null;
    }

    public @Nullable String text(String name) {
        for (String pair : pairs) {
            if (nameOf(pair).equals(name)) {
                return pair.indexOf('=') < 0 ? "" : TextInput.trim(decode(pair.substring(pair.indexOf('=') + 1)));
            }
        }
        return null;
    }

    /** The query as it was written, less some parameters. */
    public String without(String... names) {
        var query = new StringBuilder();
        for (String pair : pairs) {
            boolean kept = !pair.isEmpty();
            for (String name : names) {
                kept &= !nameOf(pair).equals(name);
            }
            query.append(!kept ? "" : query.length() == 0 ? pair : "&" + pair);
        }
        return query.toString();
    }

    private static String nameOf(String pair) {
        return TextInput.keyword(decode(pair.substring(0, (pair + "=").indexOf('='))));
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
        var allowed = new StringBuilder();
        for (String choice : choices) {
            if (choice.equals(TextInput.keyword(text))) {
                return choice;
            }
            allowed.append(allowed.length() == 0 ? "" : ", ").append(choice);
        }
        complain("parameter.choice", name, allowed.toString(), "");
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

    /** Reports a bad value. The text gets the name, the value, and the two further arguments. */
    public void complain(String key, String name, Object first, Object second) {
        String value = Objects.requireNonNullElse(text(name), "");
        String quoted = value.length() > LONGEST_QUOTE ? value.substring(0, LONGEST_QUOTE) + "…" : value;
        complaints.accept(new Refusal(key, name, quoted, first, second));
    }

    private static String decode(String encoded) {
        byte[] bytes = Utf8.encode(encoded.replace('+', ' '));
        var decoded = new ByteWriter();
        for (int i = 0; i < bytes.length; i++) {
            boolean escape = bytes[i] == '%' && i + 2 < bytes.length && (hex(bytes[i + 1]) | hex(bytes[i + 2])) >= 0;
            decoded.octet(escape ? hex(bytes[i + 1]) << 4 | hex(bytes[i + 2]) : bytes[i]);
            i += escape ? 2 : 0;
        }
        return Utf8.decode(decoded.toBytes());
    }

    private static int hex(byte digit) {
        return "0123456789abcdef".indexOf(digit >= 'A' ? digit | 0x20 : digit);
    }
}
