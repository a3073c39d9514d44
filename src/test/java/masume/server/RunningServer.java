package masume.server;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import picocli.CommandLine;

/** A real server inside the test's own JVM, on a clock that the test can put forward. */
public final class RunningServer implements AutoCloseable {
    static final String TOKEN = "a token for the tests";

    final AtomicLong skippedMillis = new AtomicLong();

    private final List<SocketPlayer> players = new ArrayList<>();
    private final GameServer server;
    private final Path data;

    public RunningServer(Path data, String... flags) throws Exception {
        this(data, System::currentTimeMillis, flags);
    }

    RunningServer(Path data, LongSupplier clock, String... flags) throws Exception {
        var options = new Options();
        options.port = 0;
        options.data = data;
        this.data = data;
        options.adminToken = TOKEN;
        CommandLine.populateCommand(options, flags);
        server = new GameServer(options, () -> clock.getAsLong() + skippedMillis.get());
    }

    public String url(String path) {
        return server.address() + path;
    }

    public String socketUrl() {
        return url("ws").replace("http", "ws");
    }

    SocketPlayer connect(String... headers) {
        players.add(new SocketPlayer(socketUrl(), headers));
        return players.get(players.size() - 1);
    }

    public SocketPlayer join() {
        return connect().join("default", "");
    }

    HttpResponse<String> http(HttpRequest.Builder request) {
        return SocketPlayer.HTTP
                .sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(url(path)));
    }

    HttpRequest.Builder adminRequest(String path) {
        return request("admin/" + path).header("Authorization", "Bearer " + TOKEN);
    }

    String adminPage(String path) {
        return http(adminRequest(path)).body();
    }

    public HttpResponse<String> post(String path, String form) {
        return http(adminRequest(path)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form)));
    }

    HttpResponse<String> upload(String name, String text) {
        String body = "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"b.txt\"\r\n\r\n" + text
                + "\r\n--x\r\nContent-Disposition: form-data; name=\"board\"\r\n\r\n" + name + "\r\n--x--\r\n";
        return http(adminRequest("import")
                .header("Content-Type", "multipart/form-data; boundary=x")
                .POST(HttpRequest.BodyPublishers.ofString(body)));
    }

    /** The number that a query of the database gives. */
    long stored(String query) {
        return stored(data, query);
    }

    public static long stored(Path data, String query) {
        try (var connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("masume.db"));
                var row = connection.createStatement().executeQuery(query)) {
            return row.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() throws IOException {
        players.forEach(SocketPlayer::close);
        server.close();
    }
}
