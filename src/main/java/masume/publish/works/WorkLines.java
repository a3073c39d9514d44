package masume.publish.works;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import masume.core.SourceLine;
import masume.core.TextInput;

/** A file's lines as one language reads them. Those of the other language are left empty, so that an error names the right line. */
final class WorkLines {

    /** It reads as an empty line. */
    private static final String TAKEN = "\t\t";

    private final List<String> lines = new ArrayList<>();

    /** A line such as {@code title-ja:} counts in Japanese, in place of a plain one. English takes it too if it has neither. */
    WorkLines(String text, String language) {
        List<String> typed = TextInput.lines(text);
        List<String> keys = typed.stream().map(WorkLines::keyOf).toList();
        Set<String> given = Set.copyOf(keys);
        for (int i = 0; i < typed.size(); i++) {
            String key = keys.get(i).replaceFirst("-(ja|en)$", "");
            String wanted = given.contains(key + "-" + language)
                    ? key + "-" + language
                    : given.contains(key) ? key : keys.get(i);
            String line =
                    key.equals(keys.get(i)) ? typed.get(i) : key + ": " + new SourceLine(i + 1, typed.get(i)).value();
            lines.add(wanted.equals(keys.get(i)) ? line : TAKEN);
        }
    }

    private static String keyOf(String line) {
        return new SourceLine(0, line).key().replaceFirst("^([a-z]+)[-_. (]+(ja|en)\\)?$", "$1-$2");
    }

    /** Takes the lines of this key out, and returns what they say. */
    String take(String key) {
        var words = new ArrayList<String>();
        for (int line = find(key); line > 0; line = find(key)) {
            words.add(new SourceLine(line, lines.set(line - 1, TAKEN)).value());
        }
        return String.join(" ", words);
    }

    /** The number of the first line with this key, or 0. */
    int find(String key) {
        for (int i = 0; i < lines.size(); i++) {
            if (keyOf(lines.get(i)).equals(key)) {
                return i + 1;
            }
        }
        return 0;
    }

    /** The number of the first that says anything and is no setting, or else 1. */
    int firstPlain() {
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank() && !new SourceLine(i + 1, lines.get(i)).isSetting()) {
                return i + 1;
            }
        }
        return 1;
    }

    /** Line for line. */
    String text() {
        return String.join("\n", lines);
    }

    /** Without the lines that were taken out. */
    String packed() {
        return lines.stream()
                .filter(line -> !line.equals(TAKEN))
                .collect(Collectors.joining("\n"))
                .strip();
    }

    List<String> nonBlank() {
        return lines.stream().filter(line -> !line.isBlank()).toList();
    }
}
