package masume.publish;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import masume.core.Bilingual;
import masume.core.Xml;

/** Fills in the Mustache templates of {@code webapp/}. In markup, every value is escaped unless it is {@link Raw}. */
final class Templates {
    /** Markup that goes into a page as it is. */
    record Raw(String markup) {}

    private final Kit kit;
    private final Map<String, Template> compiled = new ConcurrentHashMap<>();

    Templates(Kit kit) {
        this.kit = kit;
    }

    String render(String path, Map<String, ?> values) {
        return compiled.computeIfAbsent(path, this::compile).execute(values);
    }

    private Template compile(String path) {
        return Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .strictSections(true)
                .withFormatter(value -> value instanceof Bilingual words
                        ? Markup.html(words)
                        : value instanceof Raw raw
                                ? raw.markup()
                                : path.endsWith(".html") ? Xml.escape(value.toString()) : value.toString())
                .withLoader(part -> new StringReader(kit.source("parts/" + part + ".html")))
                .compile(kit.source(path));
    }
}
