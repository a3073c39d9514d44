package masume.publish;

/** Escapes text for a page, and takes out of the sources what only their readers need. */
final class Markup {
    private Markup() {}

    /** A JSON string that is also safe inside a script element. */
    static String quote(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("<", "\\u003c");
        return '"' + escaped.replaceAll("\\p{Cntrl}", " ") + '"';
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
