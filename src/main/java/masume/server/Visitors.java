package masume.server;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import masume.core.TextInput;
import masume.server.admin.AdminGuard;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells where a request comes from: its network address, and the site whose page made it. */
final class Visitors {
    private static final Logger LOG = LoggerFactory.getLogger(Visitors.class);
    private static final Pattern LITERAL =
            Pattern.compile("((25[0-5]|2[0-4]\\d|1?\\d?\\d)(\\.(?!$)|$)){4}|[0-9a-fA-F]*:[0-9a-fA-F:.]+");

    private final List<InetAddress> trustedProxies;
    private final List<String> origins;
    private final AtomicBoolean warnedOfProxy = new AtomicBoolean();

    Visitors(Options options) {
        trustedProxies = options.trustedProxies;
        origins = options.origins.stream()
                .map(origin -> TextInput.keyword(origin)
                        .replaceFirst("(//[^/]+).*", "$1")
                        .replaceFirst("^(https:.*):443$|^(http:.*):80$", "$1$2"))
                .toList();
    }

    /**
     * Each proxy appends the address that called it, so the header is read from its end, for as long as those are
     * trusted.
     */
    String addressOf(Request request) {
        InetAddress address =
                ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        List<String> forwarded = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
        if (!forwarded.isEmpty()
                && (address.isLoopbackAddress() || address.isSiteLocalAddress())
                && !trustedProxies.contains(address)
                && !warnedOfProxy.getAndSet(true)) {
            LOG.warn(
                    "All who come through the proxy share one address's limits. Add --trusted-proxy {}",
                    address.getHostAddress());
        }
        for (int i = forwarded.size() - 1; i >= 0 && trustedProxies.contains(address); i--) {
            InetAddress earlier = literal(forwarded.get(i));
            if (earlier == null) {
                break;
            }
            address = earlier;
        }
        // One subscriber has a whole /64 of IPv6.
        return address instanceof Inet6Address
                ? HexFormat.of().formatHex(address.getAddress(), 0, 8)
                : address.getHostAddress();
    }

    /** Only a numeric address: a name would be looked up. */
    private static @Nullable InetAddress literal(String text) {
        try {
            return LITERAL.matcher(text).matches()
                    ? InetAddress.getByName(text.contains(":") ? "[" + text + "]" : text)
                    : null;
        } catch (UnknownHostException malformed) {
            return null;
        }
    }

    boolean mayPlay(Request request) {
        return origins.isEmpty()
                || AdminGuard.isFromOwnPage(request)
                || origins.contains(TextInput.keyword(request.getHeaders().get(HttpHeader.ORIGIN)));
    }
}
