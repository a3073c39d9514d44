package masume.core;

import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.CRC32;

/** Writes a backup an entry at a time, and hands the text over in parts. */
public final class BackupWriter implements Work {
    private static final int PART_BYTES = 100_000;

    private final WorkQueue jobs = new WorkQueue();
    private final CRC32 checksum = new CRC32();
    private final Consumer<String> file;
    private final int entries;
    private ByteWriter pending = new ByteWriter();

    private int written;

    public BackupWriter(Backup backup, Consumer<String> file) {
        this.file = file;
        entries = backup.stored().size() + backup.worlds().size();
        file.accept(Backup.KIND + Backup.VERSION + ".");
        add(backup.stored());
        add(backup.worlds());
        jobs.then(this::end);
    }

    private void add(Map<String, String> section) {
        jobs.then(() -> write(new ByteWriter().number(section.size())));
        jobs.forEach(section.entrySet(), entry -> {
            write(new ByteWriter().text(entry.getKey()).text(entry.getValue()));
            written++;
        });
    }

    private void write(ByteWriter content) {
        byte[] bytes = content.toBytes();
        checksum.update(bytes);
        pending.raw(bytes);
        if (pending.size() >= PART_BYTES) {
            // Only whole groups of three bytes can be encoded apart from what follows them.
            var all = new ByteReader(pending.toBytes());
            file.accept(new ByteWriter().raw(all.raw(all.remaining() / 3 * 3)).toBase64());
            pending = new ByteWriter().raw(all.rest());
        }
    }

    private void end() {
        file.accept(Envelope.withChecksum(pending, checksum).toBase64() + "\n");
    }

    @Override
    public boolean step() {
        return jobs.step();
    }

    @Override
    public int percent() {
        return (int) (100.0 * written / (entries + 1));
    }
}
