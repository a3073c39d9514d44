package masume.page.message;

/** Puts messages into the words of one language. */
@FunctionalInterface
public interface Language {
    String say(Message message);

    default String say(String key, Object... arguments) {
        return say(Message.of(key, arguments));
    }
}
