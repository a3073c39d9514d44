package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.core.Bilingual;
import masume.publish.Templates.Raw;
import masume.publish.works.WorkCollection;

/** Every file of a site, by its path. Those of the host's works are made only when they are asked for. */
public final class Site {
    private final Kit kit;
    private final Config config;
    private final PageList pages;
    private final Catalog catalog;
    private final Map<String, Supplier<byte[]>> files = new TreeMap<>();
    private final Map<String, String> codePaths = new HashMap<>();

    /** What the service worker keeps: by path, a page's stamp or nothing. */
    private final Map<String, String> offline = new TreeMap<>();

    public Site(Kit kit, Host host) throws IOException {
        this.kit = kit;
        config = host.config();
        PageList listed = PageList.read(kit.webapp());
        pages = listed.without(config.omitted());
        catalog = StockTexts.catalogOf(kit.webapp(), config.stock());
        var scripts = new Scripts(kit::source, pages, catalog);
        var article = new SampleArticle(kit::source, pages);

        Pictures.read(kit.webapp().resolve("pictures"), listed, pages).forEach(this::add);
        host.icon().files().forEach(this::add);
        addCode(host.collections().isEmpty() ? pages.where(SitePage::hasCode) : pages.programs());
        var writer = new PageWriter(
                kit,
                host,
                catalog,
                new Menus(kit, pages, catalog, host),
                sharedValues(listed, host, scripts, article),
                this::pathOfCode);
        for (SitePage page : pages.all()) {
            add(page.path(), writer.write(page, linkCardOf(page), Map.of()));
        }
        var works = new WorkPages(pages, writer, catalog, config.title());
        for (WorkCollection collection : host.collections()) {
            add(WorkPages.folderOf(collection) + "index.html", works.pageOf(collection));
            files.putAll(works.filesOf(collection));
        }

        add("embed.js", scripts.embed());
        for (SitePage script : pages.scripts()) {
            add(
                    script.path(),
                    scripts.figures(
                            script, Kit.text(kit.code().resolve(script.module() + ".js")), kit.stringsOf(script)));
        }
        if (pages.has("article")) {
            article.sources().forEach(this::add);
        }
        add(
                "licences.txt",
                Stream.of("masume", "teavm", "apache-2.0")
                        .map(name -> kit.source("licences/" + name + ".txt"))
                        .collect(Collectors.joining("\n\n")));
        add(
                "manifest.webmanifest",
                new Templates(kit)
                        .render(
                                "manifest.webmanifest",
                                Map.of(
                                        "title",
                                        Markup.quote(config.title()),
                                        "svg",
                                        host.icon().isOwnSvg())));
        addWorker();
    }

    /** Those that the host has not omitted. */
    public PageList pages() {
        return pages;
    }

    public Map<String, Supplier<byte[]>> files() {
        return files;
    }

    public byte[] file(String path) {
        return requireNonNull(files.get(path), path).get();
    }

    /** Where a compiled file is served, under a hash of its content. */
    public String pathOfCode(String name) {
        return requireNonNull(codePaths.get(name), name);
    }

    private Map<String, Object> sharedValues(PageList listed, Host host, Scripts scripts, SampleArticle article) {
        var values = new HashMap<String, Object>(catalog.texts());
        values.put("config", config);
        values.put("icon", host.icon());
        values.put("tagline", tagline());
        values.put("languages", List.of("ja", "en"));
        values.put("first-piece", pages.leaders().get(0).name());
        values.put("loader", new Raw(scripts.loader()));
        values.put("article", (Mustache.Lambda)
                (language, out) -> out.write(article.html(language.execute(), catalog.get("article.code"))));
        listed.all().forEach(page -> values.put("has-" + page.name(), pages.has(page.name())));
        return values;
    }

    private Bilingual tagline() {
        return config.tagline().isEmpty() ? catalog.get("home.name") : Bilingual.same(config.tagline());
    }

    /** Its picture is the page's own, or else its piece's, or else the first piece's. */
    private PageWriter.LinkCard linkCardOf(SitePage page) {
        Bilingual title = page.name().equals("home")
                ? tagline().map(words -> config.title() + " · " + words)
                : catalog.get(page.name() + ".name").map(words -> words + " · " + config.title());
        String picture = Stream.of(page.name(), page.piece())
                .map(Pictures::pathOf)
                .filter(files::containsKey)
                .findFirst()
                .orElse(Pictures.pathOf(pages.leaders().get(0).piece()));
        return new PageWriter.LinkCard(title, catalog.get(page.name() + ".summary"), page.address(), picture);
    }

    private void addCode(List<SitePage> programs) {
        var names = new TreeSet<>(List.of(Kit.RUNTIME));
        programs.forEach(page -> names.addAll(List.of(page.module() + ".wasm", page.module() + ".js")));
        for (String name : names) {
            byte[] content = Kit.bytes(kit.code().resolve(name));
            int dot = name.lastIndexOf('.');
            String path = "code/" + name.substring(0, dot) + "." + Digest.brief(List.of(content)) + name.substring(dot);
            codePaths.put(name, path);
            add(path, content);
        }
    }

    /** The worker names a hash of all that it keeps, so any change to that is a change to the worker. */
    private void addWorker() {
        // Hosts differ in how they answer when asked for the 404 page itself. Link cards are only for other sites.
        offline.keySet().removeIf(path -> path.equals("404.html") || Pictures.isLinkCard(path));
        String list = offline.entrySet().stream()
                .map(file -> Markup.quote(Markup.url(file.getKey())) + ":" + Markup.quote(file.getValue()))
                .collect(Collectors.joining(",\n", "{", "}"));
        String version = Digest.brief(offline.keySet().stream().map(this::file).toList());
        add(
                "sw.js",
                "const VERSION = '" + version + "';\nconst FILES = " + list + ";\n"
                        + Markup.compactScript(kit.source("scripts/sw.js")));
    }

    private void add(String path, PageWriter.Written page) {
        add(path, page.html());
        offline.put(path, page.stamp());
    }

    private void add(String path, String text) {
        add(path, text.getBytes(UTF_8));
    }

    private void add(String path, byte[] content) {
        files.put(path, () -> content);
        offline.put(path, "");
    }
}
