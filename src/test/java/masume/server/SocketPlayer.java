package masume.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.testing.Eventually;

/** A client written from docs/endless.md, with none of the product's codec. Spaces stand for tabs in what it returns. */
public final class SocketPlayer implements WebSocket.Listener {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    final List<String> heard = Collections.synchronizedList(new ArrayList<>());
    final WebSocket socket;
    volatile boolean closed;
    volatile boolean reading = true;

    private final StringBuilder partial = new StringBuilder();

    SocketPlayer(String url, String... headers) {
        WebSocket.Builder builder = HTTP.newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        socket = builder.buildAsync(URI.create(url), this).join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            heard.addAll(partial.toString().replace('\t', ' ').lines().toList());
            partial.setLength(0);
        }
        from.request(reading ? 1 : 0);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        heard.add("closed " + status);
        closed = true;
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        closed = true;
    }

    SocketPlayer send(Object... fields) {
        socket.sendText(Stream.of(fields).map(String::valueOf).collect(Collectors.joining("\t")), true)
                .exceptionally(gone -> socket)
                .join();
        return this;
    }

    List<String> all(String start) {
        return List.copyOf(heard).stream()
                .filter(line -> line.startsWith(start))
                .toList();
    }

    /** The latest line that starts so, once there is one. */
    String await(String start) {
        Eventually.passes(() -> assertThat(List.copyOf(heard)).as(start).anyMatch(line -> line.startsWith(start)));
        List<String> lines = all(start);
        return lines.get(lines.size() - 1);
    }

    /** Sends a request, and waits for a new line that starts so. */
    String ask(String answer, Object... fields) {
        int before = all(answer).size();
        send(fields);
        Eventually.until(
                "an answer '" + answer + "' to " + List.of(fields),
                () -> all(answer).size() > before || closed);
        return all(answer).size() > before ? all(answer).get(before) : "";
    }

    SocketPlayer join(String board, String secret) {
        ask("players", "join", 1, board, secret);
        return this;
    }

    String create(int side, int density, int penalty) {
        return ask("created", "create", 32, side, side, density, penalty).substring("created ".length());
    }

    String secret() {
        return await("secret").substring("secret ".length());
    }

    public SocketPlayer watch(int blockX, int blockY) {
        cells(blockX, blockY);
        return this;
    }

    String cells(int blockX, int blockY) {
        String start = "block " + blockX + " " + blockY + " ";
        return ask(start, "watch", blockX, blockY).replace(start, "").replace(" ", "");
    }

    void sendClick(String kind, int x, int y) {
        send("click", kind, x >> 5, y >> 5, (y & 31) * 32 + (x & 31));
    }

    public SocketPlayer click(String kind, int x, int y) {
        ask("done", "click", kind, x >> 5, y >> 5, (y & 31) * 32 + (x & 31));
        return this;
    }

    void close() {
        socket.abort();
    }
}
