package masume.room;

import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** What the two ends of a channel say about the room itself, between the game's messages. */
record Note(Kind kind, String text) {
    enum Kind {
        /** A guest's first message: their secret, a space and their name. */
        HELLO,
        /** The host's first message: their name. */
        WELCOME,
        /** These three give the name of another guest. */
        CAME,
        LEFT,
        LOST,
        /** The sender's page is closing, or makes way for another tab. */
        AWAY,
        /** The guest has left the room, or the host has closed it. */
        QUIT,
        REPLACED
    }

    /** No game's message begins with this. */
    private static final String MARK = "\u0006";

    /** Null for anything else, which is then the game's. */
    static @Nullable Note decode(String message) {
        int space = message.startsWith(MARK) ? message.indexOf(' ') : -1;
        Kind kind = space < 0 ? null : TextInput.constant(message.substring(1, space), Kind.values());
        return kind == null ? null : new Note(kind, message.substring(space + 1));
    }

    static Note hello(Person guest) {
        return new Note(Kind.HELLO, guest.secret() + " " + guest.name());
    }

    Person sender() {
        String secret = TextInput.split(text, ' ').get(0);
        return new Person(secret, text.substring(secret.length()));
    }

    String encode() {
        return MARK + TextInput.keyword(kind) + " " + text;
    }
}
