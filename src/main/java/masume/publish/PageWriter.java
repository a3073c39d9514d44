package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.core.Bilingual;
import masume.core.Phrase;
import masume.publish.Templates.Raw;

/**
 * Writes a page whole, with its styles, its texts and the loader. It names its code by a hash of the content, so that a cached page
 * can never run the code of another deploy.
 */
final class PageWriter {
    private static final Pattern LABEL = Pattern.compile("data-label=\"([^\"]+)\"");

    /** What a link to the page shows. The address and the picture are from the site's top. */
    record LinkCard(Bilingual title, Bilingual summary, String address, String picture) {}

    /** The stamp is a hash that the page carries. It outlasts what a host does to the markup. */
    record Written(String html, String stamp) {}

    private final Kit kit;
    private final Host host;
    private final Catalog catalog;
    private final Templates templates;
    private final Map<String, Object> shared;
    private final Menus menus;
    private final UnaryOperator<String> codePaths;

    /** By name, without comments and layout. */
    private final Map<String, String> sheets = new ConcurrentHashMap<>();

    /** By page. Those of a pattern are needed a thousand times. */
    private final Map<String, String> styles = new ConcurrentHashMap<>();

    private final Map<String, Map<String, Bilingual>> texts = new ConcurrentHashMap<>();

    /** Given the values that every template has, and the path of each compiled file. */
    PageWriter(
            Kit kit,
            Host host,
            Catalog catalog,
            Menus menus,
            Map<String, Object> shared,
            UnaryOperator<String> codePaths) {
        this.kit = kit;
        this.host = host;
        this.catalog = catalog;
        this.menus = menus;
        this.shared = shared;
        this.codePaths = codePaths;
        templates = new Templates(kit);
    }

    Written write(SitePage page, LinkCard card, Map<String, ?> own) {
        String url = host.config().url();
        var values = new HashMap<String, Object>(shared);
        values.putAll(menus.on(page));
        values.putAll(own);
        values.put("root", page.root());
        values.put("page", page.name());
        values.put("title", card.title());
        values.put("card-title", inBoth(card.title(), " / "));
        values.put("card-summary", inBoth(card.summary(), " "));
        values.put("address", url.isEmpty() ? "" : url + Markup.url(card.address()));
        values.put("picture", (url.isEmpty() ? page.root() : url) + Markup.url(card.picture()));
        String body = templates.render("pages/" + page.name() + ".html", values);
        values.put("body", new Raw(body.replace("</body>", "")));
        values.put("texts", new Raw(textsOf(page, card.title(), body)));
        values.put("style", new Raw(styles.computeIfAbsent(page.name(), name -> stylesOf(page, body))));
        values.put("wasm", page.hasCode() ? codePaths.apply(page.module() + ".wasm") : "");
        values.put("js", page.hasCode() ? codePaths.apply(page.module() + ".js") : "");
        values.put("runtime", page.hasCode() ? codePaths.apply(Kit.RUNTIME) : "");
        values.put("stamp", "");
        String stamp =
                Digest.brief(List.of(templates.render("parts/page.html", values).getBytes(UTF_8)));
        values.put("stamp", stamp);
        return new Written(Markup.compactHtml(templates.render("parts/page.html", values)), stamp);
    }

    /** Whoever shows a link card runs no script, and does not tell their language. */
    private static String inBoth(Bilingual words, String between) {
        return words.ja().equals(words.en()) ? words.en() : words.ja() + between + words.en();
    }

    /** What the page has declared and its code names, and what code applies although the markup names it: labels and the title. */
    private String textsOf(SitePage page, Bilingual title, String body) {
        var all = new TreeMap<>(
                texts.computeIfAbsent(page.name(), name -> catalog.declaredBy(page, kit.stringsOf(page))));
        LABEL.matcher(body).results().forEach(label -> all.put(label.group(1), catalog.get(label.group(1))));
        all.put("title", title.map(Phrase::quote));
        return Catalog.json(all);
    }

    /** The shared sheets, those that it borrows, the page's own, and then those named after it, such as mines-paper.css. */
    private String stylesOf(SitePage page, String body) {
        var names = new ArrayList<>(List.of("theme", "site", "header", "contrast"));
        if (body.contains("class=\"strip\"")) {
            names.add("strip");
        }
        if (body.contains("<dialog") || body.contains("<fieldset") || body.contains("<textarea")) {
            names.add("forms");
        }
        names.addAll(page.styles());
        try (Stream<Path> files = Files.list(kit.webapp().resolve("styles"))) {
            files.map(sheet -> sheet.getFileName().toString().replace(".css", ""))
                    .filter(name -> (name + "-").startsWith(page.name() + "-"))
                    .sorted()
                    .forEach(names::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return names.stream()
                        .map(name -> sheets.computeIfAbsent(
                                name, unused -> Css.compact(kit.source("styles/" + name + ".css"))))
                        .collect(Collectors.joining())
                + host.config().omitted().stream()
                        .map(name -> "html body [data-leads=" + name + "]{display:none!important}")
                        .collect(Collectors.joining());
    }
}
