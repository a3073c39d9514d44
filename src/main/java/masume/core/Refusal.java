package masume.core;

/** Input that cannot be accepted. The rules have no words for people, so the cause is the key of a text. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String key;
    private final transient Object[] arguments;

    public Refusal(String key, Object... arguments) {
        super(key);
        this.key = key;
        this.arguments = arguments;
    }

    /** Refuses data that passed its checksum, or has none, and still makes no sense. */
    public static void checkIntact(boolean intact) {
        if (!intact) {
            throw new Refusal("data.damaged");
        }
    }

    public String key() {
        return key;
    }

    public Object[] arguments() {
        return arguments;
    }
}
