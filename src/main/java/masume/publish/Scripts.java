package masume.publish;

import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import masume.core.Bilingual;

/** Puts together the scripts of {@code webapp/scripts/}, which have comments in the places that the build fills in. */
record Scripts(UnaryOperator<String> source, PageList pages, Catalog catalog) {
    private static final Pattern NAMED_TEXT = Pattern.compile("data-(?:label|text)=\"([^\"]+)\"");

    String loader() {
        return withPart("loader.js", "first-screen.js");
    }

    String embed() {
        String list = pages.where(SitePage::isEmbeddable).stream()
                .map(page -> page.name() + ":["
                        + Markup.quote(catalog.get(page.name() + ".name").en()) + "," + page.height() + "]")
                .collect(Collectors.joining(","));
        return inAscii(withPart("embed.js", "typed-text.js").replace("/* pages.yml */", list));
    }

    /** Given what TeaVM has compiled, and the strings in that. */
    String figures(SitePage script, String code, Set<String> strings) {
        String markup = source.apply("parts/figure.html").strip().replaceAll(">\\s+<", "><");
        Map<String, Bilingual> texts = catalog.declaredBy(script, strings);
        NAMED_TEXT.matcher(markup).results().forEach(named -> texts.put(named.group(1), catalog.get(named.group(1))));
        String names =
                pages.where(SitePage::isEmbeddable).stream().map(SitePage::name).collect(Collectors.joining(" "));
        String parts = "pages:" + Markup.quote(names) + ",texts:" + Catalog.json(texts) + ",markup:"
                + Markup.quote(markup) + ",styles:" + Markup.quote(Css.compact(source.apply("styles/figure.css")));
        return inAscii(withPart(script.path(), "typed-text.js")
                .replace("/* build */", parts)
                .replace("/* compiled */", code));
    }

    private String withPart(String script, String part) {
        return Markup.compactScript(
                source.apply("scripts/" + script).replace("/* " + part + " */", source.apply("scripts/" + part)));
    }

    /** A script is read in the encoding of the article, unless its host names one. */
    private static String inAscii(String script) {
        return Pattern.compile("\\P{ASCII}")
                .matcher(script)
                .replaceAll(found -> found.group()
                        .chars()
                        .mapToObj(unit -> String.format(Locale.ROOT, "\\\\u%04x", unit))
                        .collect(Collectors.joining()));
    }
}
