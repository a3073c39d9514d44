package masume.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import masume.server.Jar;
import masume.server.RunningServer;
import masume.server.admin.OpenedLand;
import masume.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Moves a board of 250,000 opened blocks in and out of the packaged server, while 200 players click on another. */
class LargeBoardBenchmark {
    private static final String TOKEN = "a token for the benchmark";
    private static final int SIDE = Integer.getInteger("side", 500);

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    @TempDir
    Path folder;

    private String admin;

    @Test
    void noClickWaitsForALargeBoard() throws Exception {
        Path file = folder.resolve("board.txt");
        try (Writer out = Files.newBufferedWriter(file)) {
            OpenedLand.write(out, SIDE);
        }
        // Writing this file back would otherwise be billed to the server.
        try (FileChannel written = FileChannel.open(file)) {
            written.force(true);
        }
        try (var jar = Jar.withAdminPage(folder, TOKEN, "--port=0", "--trusted-proxy=127.0.0.1");
                var load = new Load(jar.port(), 200)) {
            admin = "http://127.0.0.1:" + jar.port() + "/admin/";
            load.run(20);
            during(
                    load,
                    "nothing",
                    () -> CompletableFuture.runAsync(
                            () -> {}, CompletableFuture.delayedExecutor(30, TimeUnit.SECONDS)));
            during(load, "import", () -> upload(file));
            var exported = new AtomicLong();
            during(
                    load,
                    "export",
                    () -> http.sendAsync(
                            request("export?board=large").build(),
                            HttpResponse.BodyHandlers.ofByteArrayConsumer(bytes -> exported.addAndGet(
                                    bytes.map(it -> it.length).orElse(0)))));
            assertThat(exported).hasValue(Files.size(file));
            during(load, "reset", () -> remove("reset"));
            remove("delete").join();
            during(load, "import into freed room", () -> upload(file));
            during(load, "delete", () -> remove("delete"));
        }
    }

    private void during(Load load, String what, Supplier<CompletableFuture<?>> start) throws IOException {
        load.latencies.clear();
        long began = System.nanoTime();
        CompletableFuture<?> work = start.get();
        while (!work.isDone()) {
            load.run(1);
        }
        work.join();
        List<Double> waits = load.latencies.boxed();
        Figure.report(
                Figure.format("Server, %,d blocks: a click during %s", SIDE * SIDE, what),
                "longest 50 ms",
                Result.of(
                                Collections.max(waits) <= 50,
                                "%s, longest %.1f ms",
                                Figure.spread(waits),
                                Collections.max(waits))
                        .with(Figure.format(
                                "%,d clicks in %d s", waits.size(), (System.nanoTime() - began) / 1_000_000_000)));
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(admin + route)).header("Authorization", "Bearer " + TOKEN);
    }

    private CompletableFuture<?> post(String route, String type, HttpRequest.BodyPublisher body) {
        return http.sendAsync(
                        request(route).header("Content-Type", type).POST(body).build(),
                        HttpResponse.BodyHandlers.ofString())
                .thenAccept(answer ->
                        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(303));
    }

    private CompletableFuture<?> upload(Path file) {
        String part = "--x\r\nContent-Disposition: form-data; name=";
        try {
            return post(
                    "import",
                    "multipart/form-data; boundary=x",
                    HttpRequest.BodyPublishers.concat(
                            HttpRequest.BodyPublishers.ofString(
                                    part + "board\r\n\r\nlarge\r\n" + part + "file; filename=b\r\n\r\n"),
                            HttpRequest.BodyPublishers.ofFile(file),
                            HttpRequest.BodyPublishers.ofString("\r\n--x--\r\n")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Completes when the last of the old rows is gone. */
    private CompletableFuture<?> remove(String action) {
        return post(
                        action,
                        "application/x-www-form-urlencoded",
                        HttpRequest.BodyPublishers.ofString("board=large&confirmed=yes"))
                .thenRunAsync(() -> Eventually.until(
                        "the rows are removed",
                        () -> RunningServer.stored(
                                        folder.resolve("masume-data"),
                                        "SELECT count(*) FROM boards WHERE name GLOB '/*'")
                                == 0));
    }
}
