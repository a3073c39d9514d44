package masume.endless.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import masume.core.TextInput;

/** Reads one message: fields between tabs. Anything missing, extra or of the wrong kind is refused. */
final class Fields {
    private final List<String> fields;
    private int next;

    Fields(String line) {
        fields = TextInput.split(line, '\t');
    }

    static String join(Object... values) {
        var line = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            line.append(i == 0 ? "" : "\t");
            if (value instanceof Place place) {
                line.append(place.x()).append('\t').append(place.y());
            } else if (value instanceof BoardRules rules) {
                line.append(join(rules.blockSize(), rules.width(), rules.height(), rules.density(), rules.penalty()));
            } else {
                line.append(value);
            }
        }
        return line.toString();
    }

    boolean hasMore() {
        return next < fields.size();
    }

    String text() {
        if (!hasMore()) {
            throw ErrorCode.MALFORMED.refusal();
        }
        return fields.get(next++);
    }

    int number() {
        int number = TextInput.integer(text());
        if (number == TextInput.NOT_A_NUMBER) {
            throw ErrorCode.MALFORMED.refusal();
        }
        return number;
    }

    <T> List<T> rest(Function<Fields, T> reader) {
        var rows = new ArrayList<T>();
        while (hasMore()) {
            rows.add(reader.apply(this));
        }
        return rows;
    }

    Place place() {
        return new Place(number(), number());
    }

    BoardRules rules() {
        return new BoardRules(number(), number(), number(), number(), number());
    }

    static <E extends Enum<E>> E constant(String text, E[] choices) {
        E constant = TextInput.constant(text, choices);
        if (constant == null) {
            throw ErrorCode.MALFORMED.refusal();
        }
        return constant;
    }

    void end() {
        if (hasMore()) {
            throw ErrorCode.MALFORMED.refusal();
        }
    }
}
