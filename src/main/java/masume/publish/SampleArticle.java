package masume.publish;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.core.Bilingual;
import masume.core.Xml;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/** The sample article, from its Markdown in {@code webapp/article/}. It has the chapters whose pages the site has. */
record SampleArticle(UnaryOperator<String> source, PageList pages) {
    private record Chapter(String piece, List<String> needs) {}

    private static final List<Chapter> CHAPTERS = List.of(
            new Chapter("blocks", List.of("drill")),
            new Chapter("mines", List.of("mines", "learn")),
            new Chapter("film", List.of("film")));

    static List<String> chaptersFor(PageList pages) {
        return CHAPTERS.stream()
                .filter(chapter -> chapter.needs().stream().allMatch(pages::has))
                .map(Chapter::piece)
                .toList();
    }

    /** By path, the whole Markdown in each language, as a blogger would save it. */
    Map<String, String> sources() {
        return Map.of("article/en.md", markdown("en"), "article/ja.md", markdown("ja"));
    }

    private String markdown(String language) {
        return chaptersFor(pages).stream()
                .map(piece -> source.apply("article/" + piece + "." + language + ".md"))
                .collect(Collectors.joining("\n"));
    }

    /** Each section as a plain generator writes it, and beside it its source. */
    String html(String language, Bilingual sourceName) {
        return Stream.of(markdown(language).split("(?m)^(?=### |## )"))
                .filter(section -> !section.isBlank())
                .map(section -> "<section><div>"
                        + HtmlRenderer.builder()
                                .build()
                                .render(Parser.builder().build().parse(section)) + "</div><details><summary>"
                        + Markup.html(sourceName) + "</summary><pre>" + Xml.escape(section.strip())
                        + "</pre></details></section>")
                .collect(Collectors.joining("\n"));
    }
}
