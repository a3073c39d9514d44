package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import masume.core.Bilingual;
import masume.core.Xml;

/** Escapes text for a page, and takes out of the sources what only their readers need. */
final class Markup {
    private Markup() {}

    /** A JSON string that is also safe inside a script element. */
    static String quote(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("<", "\\u003c");
        return '"' + escaped.replace("\n", "\\n").replaceAll("\\p{Cntrl}", " ") + '"';
    }

    /** Both languages, of which CSS shows one. */
    static String html(Bilingual words) {
        return "<span class=\"ja\">" + Xml.escape(words.ja()) + "</span><span class=\"en\">" + Xml.escape(words.en())
                + "</span>";
    }

    /** A path of the site, as a URL spells it. */
    static String url(String path) {
        return URLEncoder.encode(path, UTF_8).replace("%2F", "/");
    }

    /** Not in Base64, which packs worse. */
    static String svgAddress(String svg) {
        return "data:image/svg+xml,"
                + svg.strip().replaceAll("\\s+", " ").replace("%", "%25").replace("#", "%23");
    }

    /**
     * Our scripts have only whole-line comments, so no parser is needed to find them. That holds while no string runs
     * over several lines, so such a script is refused.
     */
    static String compactScript(String script) {
        var code = new StringBuilder();
        for (String line : script.lines().map(String::strip).toList()) {
            if (line.isEmpty() || line.startsWith("//")) {
                continue;
            }
            if (line.endsWith("\\") || line.chars().filter(mark -> mark == '`').count() % 2 == 1) {
                throw new IllegalArgumentException("A string in webapp/scripts/ must end on its line: " + line);
            }
            code.append(line).append('\n');
        }
        return code.toString();
    }

    /** Drops indents and empty lines, except in the elements where they are content. */
    static String compactHtml(String html) {
        return html.replaceAll("(?ims)(<(pre|textarea|script|style)[\\s>].*?</\\2>)|^\\s+", "$1");
    }
}
