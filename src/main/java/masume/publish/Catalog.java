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
import masume.core.Bilingual;
import masume.page.message.Message;

/** Every text of the site, in both languages. */
public record Catalog(Map<String, Bilingual> texts) {

    public static Catalog read(Path folder) throws IOException {
        Properties ja = load(folder.resolve("ja.properties"));
        Properties en = load(folder.resolve("en.properties"));
        var keys = new TreeSet<>(ja.stringPropertyNames());
        keys.addAll(en.stringPropertyNames());
        var texts = new TreeMap<String, Bilingual>();
        for (String key : keys) {
            if (ja.getProperty(key, "").isBlank() || en.getProperty(key, "").isBlank()) {
                throw new IllegalArgumentException("The text " + key + " is missing in one language");
            }
            texts.put(key, new Bilingual(ja.getProperty(key), en.getProperty(key)));
        }
        return new Catalog(texts);
    }

    Catalog with(Map<String, Bilingual> more) {
        var all = new TreeMap<>(texts);
        all.putAll(more);
        return new Catalog(all);
    }

    String inEnglish(Message message) {
        return message.in(key -> get(key).en());
    }

    String inJapanese(Message message) {
        return message.in(key -> get(key).ja());
    }

    Bilingual say(Message message) {
        return new Bilingual(inJapanese(message), inEnglish(message));
    }

    private static Properties load(Path file) throws IOException {
        var properties = new Properties();
        properties.load(new StringReader(Files.readString(file)));
        return properties;
    }

    Bilingual get(String key) {
        Bilingual text = texts.get(key);
        if (text == null) {
            throw new IllegalArgumentException("webapp/texts/ has no text " + key);
        }
        return text;
    }

    /** The texts that a page has declared for its code. */
    public Map<String, Bilingual> declaredBy(SitePage page) {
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
    Map<String, Bilingual> declaredBy(SitePage page, Set<String> named) {
        Map<String, Bilingual> declared = declaredBy(page);
        declared.keySet().removeIf(key -> named.stream().noneMatch(name -> SitePage.covers(name, key)));
        return declared;
    }

    static String json(Map<String, Bilingual> texts) {
        return texts.entrySet().stream()
                .map(entry -> Markup.quote(entry.getKey()) + ":" + "["
                        + Markup.quote(entry.getValue().ja()) + ","
                        + Markup.quote(entry.getValue().en()) + "]")
                .collect(Collectors.joining(",", "{", "}"));
    }

    /** The keys that a whole key, or a family that ends in a dot, stands for. */
    public List<String> keysOf(String name) {
        return texts.keySet().stream().filter(key -> SitePage.covers(name, key)).toList();
    }
}
