package masume.publish;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Takes comments and needless space out of a style sheet. It works on tokens, so it never looks inside a value. */
final class Css {
    /** A hexadecimal escape owns the one space after it. */
    private static final String ESCAPE = "\\\\(?:\\p{XDigit}{1,6}(?:\\r\\n|\\s)?|.)";

    private static final Pattern TOKEN = Pattern.compile(
            String.join(
                    "|",
                    "/\\*.*?\\*/",
                    "\"(?:[^\"\\\\]++|\\\\.)*+\"",
                    "'(?:[^'\\\\]++|\\\\.)*+'",
                    "url\\((?!\\s*+[\"'])(?:[^)\\\\]++|\\\\.)*+\\)",
                    ESCAPE,
                    "\\s+",
                    "."),
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    private static final Pattern SPACE = Pattern.compile("\\s+");

    private Css() {}

    static String compact(String css) {
        var out = new StringBuilder();
        String previous = "{";
        String gap = "";
        for (String token : TOKEN.matcher(css).results().map(MatchResult::group).toList()) {
            if (SPACE.matcher(token).matches()) {
                gap = " ";
            } else if (token.startsWith("/*")) {
                // With no space beside it, a comment parts two tokens without being a descendant combinator.
                gap = gap.isEmpty() ? "/**/" : gap;
            } else {
                if (token.equals("}") && previous.equals(";")) {
                    out.setLength(out.length() - 1);
                }
                // A space before a colon stays: "a :hover" is not "a:hover".
                boolean needless = isOneOf("{};,:", previous) || isOneOf("{};,", token);
                out.append(needless ? "" : gap).append(token);
                previous = token;
                gap = "";
            }
        }
        // The sheet goes into a style element, which this would end even from inside a string.
        return out.toString().replaceAll("(?i)</(style)", "<\\\\/$1");
    }

    private static boolean isOneOf(String marks, String token) {
        return token.length() == 1 && marks.contains(token);
    }
}
