package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.core.Xml;

/**
 * The finished site, in memory. Each page holds its own styles, texts and loader, and names its code by a hash of the
 * content, so that a cached page can never run the code of another deploy.
 */
final class Site {
    private static final Pattern LABEL = Pattern.compile("data-label=\"([^\"]+)\"");

    private final Path webapp;
    private final Function<String, Set<String>> stringsInCode;
    private final Path compiled;
    private final List<String> allPieces;
    private final PageList pages;
    private final Config config;
    private final Catalog catalog;
    private final Scripts scripts;
    private final Map<String, byte[]> files = new TreeMap<>();
    private final Map<String, String> hashedPaths = new HashMap<>();

    /** By path, the hash that each page carries. It outlasts what a host does to the markup. */
    private final Map<String, String> stamps = new HashMap<>();

    Site(Path webapp, Path compiled, Function<String, Set<String>> stringsInCode, PageList listed, Config config)
            throws IOException {
        this.stringsInCode = stringsInCode;
        this.webapp = webapp;
        this.compiled = compiled;
        this.allPieces = listed.pieces();
        this.pages = listed.keeping(config.pieces());
        this.config = config;
        this.catalog = Catalog.read(webapp.resolve("texts"));
        this.scripts = new Scripts(this::source, pages, catalog);
        files.putAll(Pictures.read(webapp.resolve("pictures"), listed, pages));
        for (SitePage page : pages.all()) {
            addText(page.path(), renderPage(page));
        }
        addText("embed.js", scripts.embed());
        for (SitePage script : pages.scripts()) {
            String code = Files.readString(compiled.resolve(script.module() + ".js"));
            addText(script.path(), scripts.figures(script, code, stringsInCode.apply(script.main())));
        }
        new SampleArticle(this::source, pages).sources().forEach(this::addText);
        addText("manifest.webmanifest", render("manifest.webmanifest", Map.of("title", Markup.quote(config.title()))));
        addText("sw.js", renderWorker());
    }

    /** Those that the host has not omitted. */
    PageList pages() {
        return pages;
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

    private String renderPage(SitePage page) throws IOException {
        var values = new HashMap<String, Object>(catalog.texts());
        values.put("root", page.root());
        values.put("page", page.name());
        values.put("config", config);
        values.put("languages", List.of("ja", "en"));
        values.put("title", titleOf(page));
        values.put("summary", catalog.get(page.name() + ".summary"));
        values.put("address", config.url().isEmpty() ? "" : config.url() + page.address());
        values.put("picture", (config.url().isEmpty() ? page.root() : config.url()) + pictureOf(page));
        values.put("pieces", describe(pages.where(SitePage::leadsPiece), page));
        List<SitePage> siblings = page.belongsToPiece() ? pagesOf(page.piece()) : List.of();
        values.put("has-siblings", siblings.size() > 1);
        values.put("siblings", ways(siblings, page));
        values.put("embeddable", describe(pages.where(SitePage::isEmbeddable), page));
        // A replay's moment can become a drill or a puzzle only on the page that leads the piece.
        values.put("makes-works", page.leadsPiece());
        for (String piece : allPieces) {
            values.put("has-" + piece, config.pieces().contains(piece));
        }
        values.put("article", (Mustache.Lambda) (language, out) -> out.write(
                new SampleArticle(this::source, pages).html(language.execute(), catalog.get("article.code"))));
        String body = render("pages/" + page.name() + ".html", values);
        values.put("body", new Raw(body.replace("</body>", "")));
        values.put("texts", new Raw(textsOf(page, body)));

        values.put("style", new Raw(Css.compact(stylesOf(page, body))));
        values.put("loader", new Raw(scripts.loader()));
        values.put("wasm", page.hasCode() ? addCode(page.module() + ".wasm") : "");
        values.put("js", page.hasCode() ? addCode(page.module() + ".js") : "");
        values.put("runtime", page.hasCode() ? addCode(TeaVm.RUNTIME) : "");
        values.put("icon", Markup.svgAddress(source("pictures/icon.svg")));
        values.put("stamp", "");
        String stamp = Digest.brief(List.of(render("parts/page.html", values).getBytes(UTF_8)));
        stamps.put(page.path(), stamp);
        values.put("stamp", stamp);
        return Markup.compactHtml(render("parts/page.html", values));
    }

    /** For link cards: the page's own, or else its piece's, or else the first piece's. */
    private String pictureOf(SitePage page) {
        return Stream.of(page.name(), page.piece())
                .map(Pictures::pathOf)
                .filter(files::containsKey)
                .findFirst()
                .orElse(Pictures.pathOf(config.firstPiece()));
    }

    /** What the page has declared and its code names, and what code applies although the markup names it: labels and the title. */
    private String textsOf(SitePage page, String body) {
        Map<String, Catalog.Text> texts =
                catalog.declaredBy(page, page.hasCode() ? stringsInCode.apply(page.main()) : Set.of());
        LABEL.matcher(body).results().forEach(label -> texts.put(label.group(1), catalog.get(label.group(1))));
        texts.put("title", titleOf(page));
        return Catalog.json(texts);
    }

    /** The shared sheets, those that it borrows, the page's own, and then those named after it, such as mines-paper.css. */
    private String stylesOf(SitePage page, String body) throws IOException {
        String shared = source("styles/theme.css")
                + source("styles/site.css")
                + source("styles/header.css")
                + source("styles/contrast.css")
                + (body.contains("class=\"strip\"") ? source("styles/strip.css") : "")
                + (body.contains("<dialog") || body.contains("<fieldset") || body.contains("<textarea")
                        ? source("styles/forms.css")
                        : "")
                + page.styles().stream()
                        .map(name -> source("styles/" + name + ".css"))
                        .collect(Collectors.joining());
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

    /** Pages as the templates list them. Only the one that leads a piece needs a short name, for the header. */
    private List<Map<String, Object>> describe(List<SitePage> listed, SitePage shown) {
        return listed.stream()
                .map(page -> Map.<String, Object>of(
                        "id",
                        page.name(),
                        "name",
                        catalog.get(page.name() + ".name"),
                        "short",
                        catalog.get(page.name() + (page.leadsPiece() ? ".short" : ".name")),
                        "summary",
                        catalog.get(page.name() + ".summary"),
                        "frame",
                        page.frame(),
                        "card",
                        cardOf(page),
                        "ways",
                        ways(pagesOf(page.piece()), shown),
                        "current",
                        page.name().equals(shown.piece()),
                        "first",
                        page.name().equals(config.firstPiece())))
                .toList();
    }

    private List<SitePage> pagesOf(String piece) {
        return pages.where(page -> page.belongsToPiece() && page.piece().equals(piece));
    }

    /** The links to a piece's pages, each named by what one does there. */
    private List<Map<String, Object>> ways(List<SitePage> listed, SitePage shown) {
        return listed.stream()
                .map(page -> Map.<String, Object>of(
                        "id", page.name(),
                        "way", catalog.get(page.name() + ".way"),
                        "invites", page.invites() && config.hasRooms(),
                        "current", page.equals(shown)))
                .toList();
    }

    /** A page's picture for the front page, if it has one. */
    private Raw cardOf(SitePage page) {
        String path = "cards/" + page.name() + ".html";
        Mustache.Lambda cells = (picture, out) -> out.write(CardPicture.layer(picture.execute()));
        return new Raw(Files.exists(webapp.resolve(path)) ? render(path, Map.of("cells", cells)) : "");
    }

    private String addCode(String name) throws IOException {
        byte[] content = Files.readAllBytes(compiled.resolve(name));
        int dot = name.lastIndexOf('.');
        String path = "code/" + name.substring(0, dot) + "." + Digest.brief(List.of(content)) + name.substring(dot);
        files.put(path, content);
        hashedPaths.put(name, path);
        return path;
    }

    /** The worker names a hash of all files, so any change to the site is a change to the worker. */
    private String renderWorker() {
        // Hosts differ in how they answer when asked for the 404 page itself. Link cards are only for other sites.
        String list = files.keySet().stream()
                .filter(path -> !path.equals("404.html") && !Pictures.isLinkCard(path))
                .map(path -> Markup.quote(path) + ":" + Markup.quote(stamps.getOrDefault(path, "")))
                .collect(Collectors.joining(",\n", "{", "}"));
        String version = Digest.brief(files.values());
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
                                : template.endsWith(".html") ? Xml.escape(value.toString()) : value.toString())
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
}
