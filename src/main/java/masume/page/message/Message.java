package masume.page.message;

import java.util.function.UnaryOperator;
import masume.core.Phrase;
import masume.core.Refusal;

/** Words for a person, in no language yet: the key of a text, and its arguments, which may be messages themselves. */
public final class Message {
    private final String key;
    private final Object[] arguments;

    private Message(String key, Object[] arguments) {
        this.key = key;
        this.arguments = arguments;
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, arguments);
    }

    public static Message why(Refusal refusal) {
        return new Message(refusal.key(), refusal.arguments());
    }

    public static Message badLink(Refusal cause) {
        return of("site.bad-link").because(cause);
    }

    /** This sentence, and after it the cause. */
    public Message because(Refusal cause) {
        return of("site.two-sentences", this, why(cause));
    }

    /** Puts it into words, given one language's text for each key. */
    public String in(UnaryOperator<String> language) {
        Object[] worded = new Object[arguments.length];
        for (int i = 0; i < worded.length; i++) {
            worded[i] = arguments[i] instanceof Message message ? message.in(language) : arguments[i];
        }
        return Phrase.fill(language.apply(key), worded);
    }
}
