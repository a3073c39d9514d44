package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The finished site, in memory. Each page holds its own styles, texts and loader, and names its code by a hash of the
 * content, so that a cached page can never run the code of another deploy.
 */
final class Site {
    private static final String RUNTIME = "classes.wasm-runtime.js";

    private final Path webapp;
    private final Path compiled;
    private final Config config;
    private final Catalog catalog;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, String> hashedPaths = new HashMap<>();

    Site(Path project, Config config) throws IOException {
        this.webapp = project.resolve("webapp");
        this.compiled = project.resolve("target/teavm");
        this.config = config;
        this.catalog = Catalog.read(webapp.resolve("texts"));
        addPictures();
        for (SitePage page : SitePage.of(config)) {
            addText(page.path(), renderPage(page));
        }
        addText("embed.js", Markup.compactScript(source("scripts/embed.js")));
        addText("manifest.webmanifest", render("manifest.webmanifest", Map.of("title", Markup.quote(config.title()))));
        addText("sw.js", renderWorker());
    }

    Map<String, byte[]> files() {
        return files;
    }

    byte[] file(String path) {
        return requireNonNull(files.get(path), path);
    }

    /** A compiled file as it is served. */
    byte[] code(String name) {
        return file(requireNonNull(hashedPaths.get(name), name));
    }

    byte[] wasmRuntime() {
        return code(RUNTIME);
    }

    private void addPictures() throws IOException {
        try (Stream<Path> pictures = Files.list(webapp.resolve("pictures"))) {
            for (Path picture : pictures.toList()) {
                String name = picture.getFileName().toString();
                String subject = name.substring(0, name.lastIndexOf('.'));
                if (!name.startsWith(".")
                        && (config.pieces().contains(subject) || !Config.ALL_PIECES.contains(subject))) {
                    files.put("pictures/" + name, Files.readAllBytes(picture));
                }
            }
        }
    }

    private String renderPage(SitePage page) throws IOException {
        Catalog.Text title = titleOf(page);
        var values = new HashMap<String, Object>(catalog.texts());
        values.put("root", page.root());
        values.put("page", page.name());
        values.put("config", config);
        values.put("title", title);
        values.put("summary", catalog.get(page.name() + ".summary"));
        values.put(
                "address",
                config.url().isEmpty() ? "" : config.url() + page.path().replace("index.html", ""));
        String picture = "pictures/" + (page.isPiece() ? page.name() : config.firstPiece()) + ".png";
        values.put("picture", (config.url().isEmpty() ? page.root() : config.url()) + picture);
        values.put(
                "pieces",
                config.pieces().stream().map(piece -> describe(piece, page)).toList());
        for (String piece : Config.ALL_PIECES) {
            values.put("has-" + piece, config.pieces().contains(piece));
        }
        String body = render("pages/" + page.name() + ".html", values);
        String code = page.hasModule() ? Files.readString(compiled.resolve(page.module() + ".js")) : "";
        Map<String, Catalog.Text> texts = catalog.neededBy(code, body);
        texts.put("title", title);
        values.put("body", new Raw(Markup.compactLines(body)));
        values.put(
                "texts",
                new Raw(texts.entrySet().stream()
                        .map(entry -> Markup.quote(entry.getKey()) + ":"
                                + entry.getValue().json())
                        .collect(Collectors.joining(",", "{", "}"))));
        values.put("style", new Raw(Markup.compactCss(stylesOf(page, body))));
        values.put("loader", new Raw(Markup.compactScript(source("scripts/loader.js"))));
        values.put("wasm", page.hasModule() ? addCode(page.module() + ".wasm") : "");
        values.put("js", page.hasModule() ? addCode(page.module() + ".js") : "");
        values.put("runtime", addCode(RUNTIME));
        return Markup.compactLines(render("parts/page.html", values));
    }

    /** The shared sheets, the page's own, and then those named after it, such as mines-paper.css. */
    private String stylesOf(SitePage page, String body) throws IOException {
        String shared = source("styles/site.css")
                + (body.contains("<dialog") || body.contains("<fieldset") ? source("styles/forms.css") : "");
        try (Stream<Path> sheets = Files.list(webapp.resolve("styles"))) {
            return sheets.map(sheet -> sheet.getFileName().toString().replace(".css", ""))
                    .filter(name -> (name + "-").startsWith(page.name() + "-"))
                    .sorted()
                    .map(name -> source("styles/" + name + ".css"))
                    .collect(Collectors.joining("", shared, ""));
        }
    }

    private Catalog.Text titleOf(SitePage page) {
        Catalog.Text name = catalog.get(page.name() + ".name");
        return page.name().equals("home")
                ? new Catalog.Text(config.title() + " · " + name.ja(), config.title() + " · " + name.en())
                : new Catalog.Text(name.ja() + " · " + config.title(), name.en() + " · " + config.title());
    }

    private Map<String, Object> describe(String piece, SitePage current) {
        return Map.of(
                "id", piece,
                "name", catalog.get(piece + ".name"),
                "short", catalog.get(piece + ".short"),
                "summary", catalog.get(piece + ".summary"),
                "current", piece.equals(current.name()),
                "first", piece.equals(config.firstPiece()));
    }

    private String addCode(String name) throws IOException {
        byte[] content = Files.readAllBytes(compiled.resolve(name));
        int dot = name.lastIndexOf('.');
        String path = "code/" + name.substring(0, dot) + "." + hash(List.of(content)) + name.substring(dot);
        files.put(path, content);
        hashedPaths.put(name, path);
        return path;
    }

    /** The worker lists every file with its hash, so any change to the site is a change to the worker. */
    private String renderWorker() {
        String list = files.entrySet().stream()
                .map(file -> Markup.quote(file.getKey()) + ":" + Markup.quote(hash(List.of(file.getValue()))))
                .collect(Collectors.joining(",\n", "{", "}"));
        String version = hash(files.values());
        return "const VERSION = '" + version + "';\nconst FILES = " + list + ";\n"
                + Markup.compactScript(source("scripts/sw.js"));
    }

    private void addText(String path, String text) {
        files.put(path, text.getBytes(UTF_8));
    }

    /** Markup that goes into a page as it is. Every other value is escaped. */
    private record Raw(String markup) {}

    private String render(String template, Map<String, ?> values) {
        return Mustache.compiler()
                .escapeHTML(false)
                .emptyStringIsFalse(true)
                .strictSections(true)
                .withFormatter(value -> value instanceof Catalog.Text text
                        ? text.html()
                        : value instanceof Raw raw
                                ? raw.markup()
                                : template.endsWith(".html") ? Markup.escape(value.toString()) : value.toString())
                .withLoader(part -> new StringReader(source("parts/" + part + ".html")))
                .compile(source(template))
                .execute(values);
    }

    private String source(String path) {
        try {
            return Files.readString(webapp.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String hash(Collection<byte[]> contents) {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            contents.forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest(), 0, 5);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
