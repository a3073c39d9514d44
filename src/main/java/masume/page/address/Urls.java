package masume.page.address;

import java.util.List;

/** The browser's own ways to read and write the parts of a URL. */
public interface Urls {
    record Pair(String name, String value) {}

    /** Decodes {@code a=1&b=2}. */
    List<Pair> parse(String query);

    String encode(String component);

    /** Undoes percent signs alone: unlike in a query, {@code +} and {@code &} stand for themselves. */
    default String decode(String text) {
        return parse("text=" + text.replace("+", "%2B").replace("&", "%26"))
                .get(0)
                .value();
    }
}
