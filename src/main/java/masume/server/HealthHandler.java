package masume.server;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.Reply;
import masume.server.game.GameLoop;
import masume.server.game.Operator;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** {@code /healthz} asks the referees' thread itself, so it fails when that is stuck, cannot write or throws. */
final class HealthHandler extends Handler.Abstract {
    private final GameLoop loop;

    HealthHandler(GameLoop loop) {
        this.loop = loop;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) {
        if (!Request.getPathInContext(request).equals("/healthz")) {
            return false;
        }
        String health = healthOf(loop.ask(Operator::condition));
        response.setStatus(
                health.equals("ok") || health.equals("maintenance")
                        ? HttpStatus.OK_200
                        : HttpStatus.SERVICE_UNAVAILABLE_503);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain").put(HttpHeader.CACHE_CONTROL, "no-store");
        Content.Sink.write(response, true, health + "\n", callback);
        return true;
    }

    static String healthOf(CompletableFuture<Reply.Notice> condition) {
        return condition
                .thenApply(notice -> notice == Reply.Notice.BACK_TO_NORMAL ? "ok" : TextInput.keyword(notice))
                .exceptionally(failure -> failure.getCause() instanceof Refusal ? "disk-full" : "failing")
                .completeOnTimeout("stuck", 5, TimeUnit.SECONDS)
                .join();
    }
}
