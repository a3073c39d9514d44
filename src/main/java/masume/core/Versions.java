package masume.core;

/** Picks the reader for the version that some stored or shared data says it has. */
public final class Versions {
    private Versions() {}

    /** The readers start at version 1, and none is ever removed: what a release wrote opens in every later one. */
    public static <R> R readerFor(String version, R[] readers) {
        check(version, readers.length);
        return readers[TextInput.integer(version) - 1];
    }

    /** Refuses a version that has never existed, and says so if it may be a later release's. */
    public static void check(String version, int latest) {
        int found = TextInput.integer(version);
        if (found > latest) {
            throw new Refusal("data.newer");
        }
        Refusal.checkIntact(found >= 1);
    }
}
