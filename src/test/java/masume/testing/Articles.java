package masume.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import masume.core.Xml;

/** Articles with figures in them, and scripts that look into those. */
public final class Articles {
    public static final String FIGURES = "[...document.querySelectorAll('masume-figure')]";

    /** Each figure's text alternative, or else its message. */
    public static final String WORDS = FIGURES
            + ".map(it => it.shadowRoot?.querySelector('svg')?.getAttribute('aria-label') ?? it.shadowRoot?.querySelector('.refusal')?.textContent)";

    private Articles() {}

    public static String fence(String language, String lines) {
        return "<pre><code class='language-" + language + "'>" + Xml.escape(lines.replace('/', '\n'))
                + "\n</code></pre>";
    }

    /** The sample article's own fences, over and over. */
    public static String ofFigures(int count) throws IOException {
        var markdown = new StringBuilder();
        for (String piece : List.of("film", "blocks", "mines")) {
            markdown.append(Files.readString(Path.of("webapp/article", piece + ".en.md")));
        }
        List<String> fences = Pattern.compile("(?s)```([\\w-]+)\n(.*?)```")
                .matcher(markdown)
                .results()
                .map(found -> "<pre><code class='language-" + found.group(1) + "'>" + found.group(2) + "</code></pre>")
                .toList();
        return IntStream.range(0, count)
                .mapToObj(index -> fences.get(index % fences.size()))
                .collect(Collectors.joining());
    }

    /** A part of the figure with this index. */
    public static String part(int index, String name) {
        return FIGURES + "[" + index + "].shadowRoot.querySelector('[data-part=" + name + "]')";
    }

    /** Waits until the page has so many figures, each drawn or refused, and returns their words. */
    public static List<String> drawn(Browser browser, int count) {
        browser.await(WORDS + ".filter(Boolean).length === " + count);
        return browser.js("return " + WORDS);
    }
}
