package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import masume.server.game.GameLoop;
import masume.server.game.Operator;
import masume.server.store.DataFolder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HealthIT {
    @Test
    void aRoundThatThrowsIsNotCalledAFullDisk(@TempDir Path data) throws IOException {
        try (var folder = new DataFolder(data);
                var loop = new GameLoop(folder.open(1L << 30), folder.checkpoints(), System::currentTimeMillis, 90)) {
            assertThat(HealthHandler.healthOf(loop.ask(operator -> {
                        throw new IllegalStateException("A fault of our own");
                    })))
                    .isEqualTo("failing");
            assertThat(HealthHandler.healthOf(loop.ask(Operator::condition))).isEqualTo("ok");
        }
    }
}
