package masume.publish;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.TreeSet;

/** Every text of the site, in both languages. */
record Catalog(Map<String, Text> texts) {
    record Text(String ja, String en) {
        /** Both languages, of which CSS shows one. */
        String html() {
            return "<span class=\"ja\">" + Markup.escape(ja) + "</span><span class=\"en\">" + Markup.escape(en)
                    + "</span>";
        }

        String json() {
            return "[" + Markup.quote(ja) + "," + Markup.quote(en) + "]";
        }
    }

    static Catalog read(Path folder) throws IOException {
        Properties ja = load(folder.resolve("ja.properties"));
        Properties en = load(folder.resolve("en.properties"));
        var keys = new TreeSet<>(ja.stringPropertyNames());
        keys.addAll(en.stringPropertyNames());
        var texts = new TreeMap<String, Text>();
        for (String key : keys) {
            if (ja.getProperty(key, "").isBlank() || en.getProperty(key, "").isBlank()) {
                throw new IllegalArgumentException("The text " + key + " is missing in one language");
            }
            texts.put(key, new Text(ja.getProperty(key), en.getProperty(key)));
        }
        return new Catalog(texts);
    }

    private static Properties load(Path file) throws IOException {
        var properties = new Properties();
        properties.load(new StringReader(Files.readString(file)));
        return properties;
    }

    Text get(String key) {
        return requireNonNull(texts.get(key), key);
    }

    /**
     * The texts that a page may need while it runs. A text is needed if the page's markup labels something with it, or
     * if its code holds the key, or the start of the key up to a dot, as a string. The rest would be dead weight.
     */
    Map<String, Text> neededBy(String code, String markup) {
        var needed = new TreeMap<String, Text>();
        texts.forEach((key, text) -> {
            boolean named = code.contains('"' + key + '"') || markup.contains("data-label=\"" + key + '"');
            String family = key.substring(0, key.lastIndexOf('.') + 1);
            if (named || code.contains('"' + family + '"')) {
                needed.put(key, text);
            }
        });
        return needed;
    }
}
