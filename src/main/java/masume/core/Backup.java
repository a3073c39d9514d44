package masume.core;

import java.util.LinkedHashMap;
import java.util.Map;

/** Everything that a browser keeps for the site, as one file: the entries of localStorage, and those of IndexedDB. */
public record Backup(Map<String, String> stored, Map<String, String> worlds) {
    private static final Envelope ENVELOPE = new Envelope("masume-backup-", 1);

    public static Backup decode(String text) {
        return ENVELOPE.open(TextInput.trim(text), in -> new Backup(readEntries(in), readEntries(in)));
    }

    private static Map<String, String> readEntries(ByteReader in) {
        var entries = new LinkedHashMap<String, String>();
        for (int left = in.count(); left > 0; left--) {
            entries.put(in.text(), in.text());
        }
        return entries;
    }

    public String encode() {
        var out = new ByteWriter();
        writeEntries(stored, out);
        writeEntries(worlds, out);
        return ENVELOPE.seal(out) + "\n";
    }

    private static void writeEntries(Map<String, String> entries, ByteWriter out) {
        out.number(entries.size());
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            out.text(entry.getKey()).text(entry.getValue());
        }
    }
}
