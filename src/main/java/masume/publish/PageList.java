package masume.publish;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * What {@code webapp/pages.yml} lists, in its order.
 *
 * @param all the pages
 * @param scripts the entries whose code runs in other people's pages, and so only as JavaScript
 * @param patterns those that are written once for each of the host's collections, or works
 */
public record PageList(List<SitePage> all, List<SitePage> scripts, List<SitePage> patterns) {
    private static final List<String> FIELDS =
            List.of("main", "texts", "styles", "piece", "height", "frame", "invites", "path");

    public static PageList read(Path webapp) {
        try {
            return parse(Files.readString(webapp.resolve("pages.yml")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static PageList parse(String yaml) {
        var pages = new ArrayList<SitePage>();
        load(yaml).forEach((name, fields) -> {
            if (!(fields instanceof Map<?, ?> map)) {
                throw mistake(name + " needs its fields on indented lines");
            }
            pages.add(new Entry(String.valueOf(name), map).page());
        });
        pages.forEach(page -> checkAmong(page, pages));
        List<SitePage> scripts =
                pages.stream().filter(page -> page.path().endsWith(".js")).toList();
        List<SitePage> patterns =
                pages.stream().filter(page -> page.path().contains("*")).toList();
        pages.removeAll(scripts);
        pages.removeAll(patterns);
        return new PageList(List.copyOf(pages), scripts, patterns);
    }

    public List<SitePage> where(Predicate<SitePage> condition) {
        return all.stream().filter(condition).toList();
    }

    public List<String> pieces() {
        return where(SitePage::leadsPiece).stream().map(SitePage::name).toList();
    }

    /** Those that are compiled both to Wasm and to JavaScript. */
    public List<SitePage> programs() {
        return Stream.concat(all.stream(), patterns.stream())
                .filter(SitePage::hasCode)
                .toList();
    }

    List<SitePage> pagesOf(String piece) {
        return where(page -> page.belongsToPiece() && page.piece().equals(piece));
    }

    /** For each piece, the page that the header names: the first that it has. */
    List<SitePage> leaders() {
        return where(
                page -> page.belongsToPiece() && pagesOf(page.piece()).get(0).equals(page));
    }

    boolean has(String name) {
        return !where(page -> page.name().equals(name)).isEmpty();
    }

    SitePage pattern(String name) {
        return patterns.stream()
                .filter(page -> page.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    PageList without(Set<String> omitted) {
        return new PageList(where(page -> !omitted.contains(page.name())), scripts, patterns);
    }

    private static Map<?, ?> load(String yaml) {
        var options = new LoaderOptions();
        options.setAllowDuplicateKeys(false);
        try {
            Object document = new Yaml(options).load(yaml);
            if (document instanceof Map<?, ?> pages) {
                return pages;
            }
        } catch (YAMLException e) {
            throw mistake(e.toString());
        }
        throw mistake("it lists no page");
    }

    private static void checkAmong(SitePage page, List<SitePage> pages) {
        if (page.belongsToPiece()
                && pages.stream()
                        .noneMatch(other -> other.leadsPiece() && other.name().equals(page.piece()))) {
            throw mistake(page.name() + " belongs to " + page.piece() + ", which is not a piece");
        }
        for (SitePage other : pages.subList(0, pages.indexOf(page))) {
            if (other.path().equals(page.path())) {
                throw mistake(other.name() + " and " + page.name() + " are both at " + page.path());
            }
            if (other.module().equals(page.module()) && !other.main().equals(page.main())) {
                throw mistake(other.main() + " and " + page.main() + " would be compiled to the same files");
            }
        }
    }

    public static IllegalArgumentException mistake(String problem) {
        return new IllegalArgumentException("webapp/pages.yml: " + problem);
    }

    private record Entry(String name, Map<?, ?> fields) {
        SitePage page() {
            if (!name.matches("[a-z][a-z0-9]*")) {
                throw mistake("the name '" + name + "' must be one word in small letters");
            }
            for (Object field : fields.keySet()) {
                if (!FIELDS.contains(String.valueOf(field))) {
                    throw mistake(name + " has '" + field + "', which is not one of " + FIELDS);
                }
            }
            List<?> texts = get("texts", List.class, List.of());
            List<?> styles = get("styles", List.class, List.of());

            int height = get("height", Integer.class, 0);
            return new SitePage(
                    name,
                    get("path", String.class, name + "/index.html"),
                    get("piece", String.class, ""),
                    get("main", String.class, ""),
                    texts.stream().map(String::valueOf).toList(),
                    styles.stream().map(String::valueOf).toList(),
                    height,
                    get("frame", Integer.class, height),
                    get("invites", Boolean.class, false));
        }

        private <T> T get(String field, Class<T> type, T otherwise) {
            Object value = fields.get(field);
            if (value != null && !type.isInstance(value)) {
                throw mistake(name + "." + field + " must be of type " + type.getSimpleName() + ", but is " + value);
            }
            return value == null ? otherwise : type.cast(value);
        }
    }
}
