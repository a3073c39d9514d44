package masume.room.wire;

import java.util.List;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/**
 * An offer or the answer to one, as it is encrypted. Its first three lines must stay as they are in every release, so that
 * any two can tell each other that they differ.
 *
 * @param attempt the guest's tag, a space, and the id of this offer
 * @param protocol what the sender plays, with the versions of its messages
 * @param description the session's. An offer without one is a knock, which only asks whether the host is there
 */
public record Signal(Kind kind, String attempt, String protocol, String description) {
    public enum Kind {
        OFFER,
        ANSWER,
        /** The answer to a knock, where there is a place. */
        HERE,
        /** In place of a description it has the names of those in the room, a line each. */
        FULL,
        VERSION
    }

    private static final String CANDIDATE = "\na=candidate:";

    /** Encrypted, it still fits a tracker's frame. */
    private static final int LONGEST_DESCRIPTION = 10_000;

    /** A machine with very many addresses leaves out the first, as those that reach furthest come last. */
    public Signal {
        while (description.length() > LONGEST_DESCRIPTION && description.contains(CANDIDATE)) {
            int start = description.indexOf(CANDIDATE);
            int end = description.indexOf('\n', start + 1);
            description = description.substring(0, start) + (end < 0 ? "" : description.substring(end));
        }
    }

    static @Nullable Signal decode(String text) {
        List<String> lines = TextInput.split(text, '\n');
        Kind kind = TextInput.constant(lines.get(0), Kind.values());
        if (kind == null || lines.size() < 4) {
            return null;
        }
        int head = lines.get(0).length() + lines.get(1).length() + lines.get(2).length() + 3;
        return new Signal(kind, lines.get(1), lines.get(2), text.substring(head));
    }

    String encode() {
        return TextInput.keyword(kind) + "\n" + attempt + "\n" + protocol + "\n" + description;
    }

    public String tag() {
        return TextInput.split(attempt, ' ').get(0);
    }
}
