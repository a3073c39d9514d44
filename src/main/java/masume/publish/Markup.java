package masume.publish;

/** Escapes text for a page, and takes out of the sources what only their readers need. */
final class Markup {
    private Markup() {}

    static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** A JSON string that is also safe inside a script element. */
    static String quote(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("<", "\\u003c");
        return '"' + escaped.replaceAll("\\p{Cntrl}", " ") + '"';
    }

    static String compactCss(String css) {
        return css.replaceAll("(?s)/\\*.*?\\*/", "")
                .replaceAll("\\s+", " ")
                .replaceAll(" ?([{};,]) ?", "$1")
                .replace(": ", ":")
                .replace(";}", "}");
    }

    /** Our scripts have only whole-line comments, so no parser is needed to find them. */
    static String compactScript(String script) {
        return compactLines(script.replaceAll("(?m)^\\s*//.*$", ""));
    }

    static String compactLines(String text) {
        return text.replaceAll("(?m)^\\s+", "");
    }
}
