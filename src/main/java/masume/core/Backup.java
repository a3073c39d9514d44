package masume.core;

import java.util.Map;

/**
 * Everything that a browser keeps for the site, as one file: the entries of localStorage, and those of IndexedDB. The
 * file is an {@link Envelope}, but may be too large to wrap or open in one go.
 */
public record Backup(Map<String, String> stored, Map<String, String> worlds) {
    static final String KIND = "masume-backup-";
    static final int VERSION = 1;
}
