package masume.server.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import masume.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckpointsIT {
    @TempDir
    Path data;

    @Test
    void aCommitReachesTheDatabaseFileWithNoFurtherWrite() throws IOException {
        try (var folder = new DataFolder(data);
                Sql sql = folder.open(0)) {
            sql.write("INSERT INTO players (secret_hash) VALUES ('only-in-the-log')");
            sql.commit();
            Eventually.passes(() ->
                    assertThat(data.resolve("masume.db")).content(ISO_8859_1).contains("only-in-the-log"));
        }
        assertThat(data.resolve("masume.db-wal")).doesNotExist();
    }
}
