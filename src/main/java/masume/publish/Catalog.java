package masume.publish;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import masume.core.Xml;

/** Every text of the site, in both languages. */
record Catalog(Map<String, Text> texts) {
    record Text(String ja, String en) {
        /** Both languages, of which CSS shows one. */
        String html() {
            return "<span class=\"ja\">" + Xml.escape(ja) + "</span><span class=\"en\">" + Xml.escape(en) + "</span>";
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
        Text text = texts.get(key);
        if (text == null) {
            throw new IllegalArgumentException("webapp/texts/ has no text " + key);
        }
        return text;
    }

    /** The texts that a page has declared for its code. */
    Map<String, Text> declaredBy(SitePage page) {
        for (String declared : page.texts()) {
            if (keysOf(declared).isEmpty()) {
                throw PageList.mistake(page.name() + " declares '" + declared + "', but there is no such text");
            }
        }
        var declared = new TreeMap<>(texts);
        declared.keySet().removeIf(key -> !page.declares(key));
        return declared;
    }

    /** Those of them that some of these strings stand for. */
    Map<String, Text> declaredBy(SitePage page, Set<String> named) {
        Map<String, Text> declared = declaredBy(page);
        declared.keySet().removeIf(key -> named.stream().noneMatch(name -> SitePage.covers(name, key)));
        return declared;
    }

    static String json(Map<String, Text> texts) {
        return texts.entrySet().stream()
                .map(entry ->
                        Markup.quote(entry.getKey()) + ":" + entry.getValue().json())
                .collect(Collectors.joining(",", "{", "}"));
    }

    /** The keys that a whole key, or a family that ends in a dot, stands for. */
    List<String> keysOf(String name) {
        return texts.keySet().stream().filter(key -> SitePage.covers(name, key)).toList();
    }
}
