package masume.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFolderIT {
    private static final int FULL = 2;

    @Test
    void aCommitWaitsForTheDisk(@TempDir Path data) throws IOException {
        try (var folder = new DataFolder(data);
                Sql sql = folder.open(0)) {
            assertThat(sql.number("PRAGMA synchronous")).isEqualTo(FULL);
        }
    }
}
