package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import masume.core.Phrase;

/** Renders the admin page in one language, with the site's own texts. Every value is escaped. */
final class AdminView {
    private final Map<String, Object> texts = new HashMap<>();
    private final Template template;

    AdminView(String language) throws IOException {
        var properties = new Properties();
        try (Reader in = open("/texts/" + language + ".properties");
                Reader page = open("/admin/admin.html")) {
            properties.load(in);
            template = Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .zeroIsFalse(true)
                    .compile(page);
        }
        properties.stringPropertyNames().forEach(key -> texts.put(key, properties.getProperty(key)));
        texts.put("language", language);
    }

    private static Reader open(String resource) {
        return new InputStreamReader(requireNonNull(AdminView.class.getResourceAsStream(resource), resource), UTF_8);
    }

    String text(String key, Object... arguments) {
        return Phrase.fill(texts.getOrDefault(key, key).toString(), arguments);
    }

    /** Shows one of the template's sections. Every form and link in it passes the search on. */
    String render(String section, Object content, String search) {
        var values = new HashMap<>(texts);
        values.put(section, content);
        values.put("search", search);
        values.put("query", "?search=" + URLEncoder.encode(search, UTF_8));
        values.put("encoded", (Mustache.Lambda) (fragment, out) ->
                out.write(URLEncoder.encode(((Overview.BoardRow) fragment.context()).name(), UTF_8)));
        return template.execute(values);
    }
}
