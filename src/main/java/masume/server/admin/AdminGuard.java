package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.Base64;
import java.util.function.Function;
import masume.core.TextInput;
import masume.endless.limits.Limit;
import masume.server.game.GameLoop;
import masume.server.game.Secrets;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Checks the token on every request under {@code /admin}: as a bearer token, or as the password that a browser asks
 * for.
 */
public final class AdminGuard extends Handler.Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(AdminGuard.class);

    private final byte[] tokenHash;
    private final Function<Request, String> addressOf;
    private final GameLoop loop;

    public AdminGuard(String token, Function<Request, String> addressOf, GameLoop loop, Handler admin) {
        super(admin);
        this.tokenHash = Secrets.hash(token).getBytes(UTF_8);
        this.addressOf = addressOf;
        this.loop = loop;
    }

    /** A browser names the page that made a request. Other programs name none, and carry no one's login by accident. */
    public static boolean isFromOwnPage(Request request) {
        String origin = request.getHeaders().get(HttpHeader.ORIGIN);
        return origin == null
                || origin.replaceFirst("^https?://", "")
                        .equalsIgnoreCase(request.getHeaders().get(HttpHeader.HOST));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (!(Request.getPathInContext(request) + "/").startsWith("/admin/")) {
            return false;
        }
        response.getHeaders()
                .put(HttpHeader.CACHE_CONTROL, "no-store")
                .put(
                        "Content-Security-Policy",
                        "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
        int status = verdict(request);
        if (status == HttpStatus.OK_200) {
            return super.handle(request, response, callback);
        }
        if (status == HttpStatus.UNAUTHORIZED_401) {
            response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Basic realm=\"Masume admin\", charset=\"UTF-8\"");
        }
        response.setStatus(status);
        callback.succeeded();
        return true;
    }

    private int verdict(Request request) {
        String address = addressOf.apply(request);
        double now = (double) loop.now();
        String authorization = request.getHeaders().get(HttpHeader.AUTHORIZATION);
        if (loop.throttle().isSpent(Limit.WRONG_ADMIN_TOKENS_PER_ADDRESS, address, now)) {
            return HttpStatus.TOO_MANY_REQUESTS_429;
        }
        if (authorization == null) {
            return HttpStatus.UNAUTHORIZED_401;
        }
        if (!MessageDigest.isEqual(
                tokenHash, Secrets.hash(tokenIn(authorization)).getBytes(UTF_8))) {
            loop.throttle().take(Limit.WRONG_ADMIN_TOKENS_PER_ADDRESS, address, 1, now);
            LOG.warn("A wrong admin token was offered");
            return HttpStatus.UNAUTHORIZED_401;
        }
        return isFromOwnPage(request) ? HttpStatus.OK_200 : HttpStatus.FORBIDDEN_403;
    }

    private static String tokenIn(String authorization) {
        String value = authorization.substring(authorization.indexOf(' ') + 1).strip();
        if (!TextInput.keyword(authorization).startsWith("basic ")) {
            return value;
        }
        try {
            String login = new String(Base64.getDecoder().decode(value), UTF_8);
            return login.substring(login.indexOf(':') + 1).strip();
        } catch (IllegalArgumentException notBase64) {
            return "";
        }
    }
}
