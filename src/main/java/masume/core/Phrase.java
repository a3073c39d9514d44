package masume.core;

import java.util.List;

/** Fills a text's arguments: {@code {0}} is the first, and {@code {0:mine:mines}} picks a word by it. */
public final class Phrase {
    private Phrase() {}

    /** Makes any words a text, in which an opening brace is followed at once by a closing one. */
    public static String quote(String words) {
        return words.replace("{", "{}");
    }

    public static String fill(String template, Object... arguments) {
        var text = new StringBuilder();
        int from = 0;
        for (int open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
            int close = template.indexOf('}', open);
            List<String> parts = TextInput.split(template.substring(open + 1, close), ':');
            String argument = close == open + 1 ? "{" : arguments[TextInput.integer(parts.get(0))].toString();
            text.append(template.substring(from, open));
            text.append(parts.size() == 1 ? argument : parts.get(argument.equals("1") ? 1 : 2));
            from = close + 1;
        }
        return text.append(template.substring(from)).toString();
    }
}
