package masume.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Serves the built site under /repo/ as GitHub Pages would. Each host is a new origin, so its storage starts empty. */
public final class StaticHost implements AutoCloseable {
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html;charset=utf-8",
            "js",
            "text/javascript;charset=utf-8",
            "svg",
            "image/svg+xml",
            "png",
            "image/png");

    /** By path from the origin's top. Tests change it to play a deploy, or a host that lost a file. */
    public final Map<String, byte[]> files = new ConcurrentHashMap<>();

    public final List<String> requests = new CopyOnWriteArrayList<>();

    private final HttpServer server;

    public StaticHost() {
        this(Path.of("site"));
    }

    public StaticHost(Path folder) {
        try (Stream<Path> site = Files.walk(folder)) {
            for (Path file : site.filter(Files::isRegularFile).toList()) {
                files.put("/repo/" + folder.toUri().relativize(file.toUri()).getPath(), Files.readAllBytes(file));
            }
            // No stray click of a test may reach a public tracker.
            if (!Isolated.isInside()) {
                files.replaceAll((path, file) -> path.endsWith(".html") ? withoutTrackers(file) : file);
            }
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.start();
    }

    private static byte[] withoutTrackers(byte[] page) {
        return new String(page, UTF_8)
                .replaceFirst(
                        "data-trackers=\"[^\"]*\" data-ice=\"[^\"]*\"",
                        "data-trackers=\"ws://127.0.0.1:1\" data-ice=\"none\"")
                .getBytes(UTF_8);
    }

    public String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public String url(String path) {
        return origin() + "/repo/" + path;
    }

    public String text(String path) {
        return new String(files.get("/repo/" + path), UTF_8);
    }

    public void put(String path, String text) {
        files.put("/repo/" + path, text.getBytes(UTF_8));
    }

    private void serve(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
        requests.add(path);
        byte[] file = files.get(path);
        var body = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(body)) {
            gzip.write(file == null ? files.get("/repo/404.html") : file);
        }
        String type = file == null ? "html" : path.substring(path.lastIndexOf('.') + 1);
        exchange.getResponseHeaders().add("Content-Type", TYPES.getOrDefault(type, "application/octet-stream"));
        exchange.getResponseHeaders().add("Content-Encoding", "gzip");
        exchange.getResponseHeaders().add("Cache-Control", file == null ? "no-store" : "max-age=600");
        boolean head = exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(file == null ? 404 : 200, head ? -1 : body.size());
        try (exchange) {
            exchange.getResponseBody().write(head ? new byte[0] : body.toByteArray());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
