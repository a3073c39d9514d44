package masume.endless.limits;

import masume.core.TokenBucket;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;

/** Reads one connection's messages, and charges for each. A connection that cannot pay is to be closed. */
public final class RequestReader {
    /** Any request but a click, a watch or a leave counts as so many messages: its answer may take a query, or be long. */
    private static final int HEAVY_COST = 20;

    private final TokenBucket messages = Limit.MESSAGES_PER_CONNECTION.newBucket();

    /** Null if the connection is over its limit. What is no request is refused, and costs as much as one. */
    public @Nullable Request read(String text, double now) {
        if (!messages.take(1, now)) {
            return null;
        }
        Request request = Request.decode(
                text.endsWith("\n") ? text.substring(0, text.length() - (text.endsWith("\r\n") ? 2 : 1)) : text);
        boolean light = request instanceof Request.Click
                || request instanceof Request.Watch
                || request instanceof Request.Leave;
        return light || messages.take(HEAVY_COST - 1, now) ? request : null;
    }
}
