package masume.core;

import java.util.Map;
import java.util.function.Consumer;

/** Writes a backup an entry at a time, and hands the text over in parts. */
public final class BackupWriter implements Work {
    private static final int PART_BYTES = 100_000;

    private final Chores chores = new Chores();
    private final Consumer<String> file;
    private final int entries;
    private ByteWriter pending = new ByteWriter();
    private int checksum;
    private int written;

    public BackupWriter(Backup backup, Consumer<String> file) {
        this.file = file;
        entries = backup.stored().size() + backup.worlds().size();
        file.accept(Backup.KIND + Backup.VERSION + ".");
        add(backup.stored());
        add(backup.worlds());
        chores.then(this::seal);
    }

    private void add(Map<String, String> section) {
        chores.then(() -> write(new ByteWriter().number(section.size())));
        chores.forEach(section.entrySet(), entry -> {
            write(new ByteWriter().text(entry.getKey()).text(entry.getValue()));
            written++;
        });
    }

    private void write(ByteWriter content) {
        byte[] bytes = content.toBytes();
        checksum = Envelope.crc32(checksum, bytes);
        pending.raw(bytes);
        if (pending.size() >= PART_BYTES) {
            // Only whole groups of three bytes can be encoded apart from what follows them.
            var all = new ByteReader(pending.toBytes());
            file.accept(Base64Url.encode(all.raw(all.remaining() / 3 * 3)));
            pending = new ByteWriter().raw(all.raw(all.remaining()));
        }
    }

    private void seal() {
        for (int i = 0; i < Envelope.CHECKSUM_BYTES; i++) {
            pending.octet(checksum >> (8 * i));
        }
        file.accept(Base64Url.encode(pending.toBytes()) + "\n");
    }

    @Override
    public boolean step() {
        return chores.step();
    }

    @Override
    public int percent() {
        return (int) (100.0 * written / (entries + 1));
    }
}
