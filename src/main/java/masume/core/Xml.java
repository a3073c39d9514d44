package masume.core;

/** Keeps people's words text, in HTML and in SVG. */
public final class Xml {
    private Xml() {}

    /** For an element's content, or an attribute in double quotes. What XML cannot hold at all becomes a space. */
    public static String escape(String text) {
        var escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            switch (c) {
                case '&' -> escaped.append("&amp;");
                case '<' -> escaped.append("&lt;");
                case '>' -> escaped.append("&gt;");
                case '"' -> escaped.append("&quot;");
                default -> escaped.append((c < ' ' && c != '\n') || c >= 0xfffe ? ' ' : c);
            }
        }
        return escaped.toString();
    }
}
