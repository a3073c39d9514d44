package masume.core;

/** A backup in one go, where a page takes it in slices. */
public final class Backups {
    private Backups() {}

    public static Backup decode(String text) {
        var reader = new BackupReader(text);
        reader.finish();
        return reader.backup();
    }

    public static String encode(Backup backup) {
        var text = new StringBuilder();
        new BackupWriter(backup, text::append).finish();
        return text.toString();
    }
}
