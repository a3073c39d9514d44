package masume.server;

import java.io.IOException;
import java.net.BindException;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.LongSupplier;
import masume.endless.limits.Limit;
import masume.publish.Host;
import masume.publish.Kit;
import masume.publish.SiteFolder;
import masume.server.admin.AdminGuard;
import masume.server.admin.AdminHandler;
import masume.server.game.Client;
import masume.server.game.GameLoop;
import masume.server.game.PlayerEndPoint;
import masume.server.store.DataFolder;
import masume.server.store.Sql;
import masume.server.tracker.Swarms;
import masume.server.tracker.TrackerSocket;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;

/** Puts the parts together: the port, the data folder, the referees' thread and the handlers. */
final class GameServer implements AutoCloseable {
    private final Server jetty = new Server();
    private final ServerConnector connector;
    private final DataFolder folder;
    private final GameLoop loop;

    /** The port is taken first, so that a busy port is reported before any folder is made. */
    GameServer(Options options, LongSupplier clock) throws Exception {
        options.check();
        Host host = options.from == null ? null : Host.read(options.from, Kit.packed(), Map.of());
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        connector = new ServerConnector(jetty, new HttpConnectionFactory(http)) {
            @Override
            protected SocketChannelEndPoint newEndPoint(
                    SocketChannel channel, ManagedSelector selector, SelectionKey key) {
                var endPoint = new PlayerEndPoint(channel, selector, key, getScheduler());
                endPoint.setIdleTimeout(getIdleTimeout());
                return endPoint;
            }
        };
        connector.setHost(options.host);
        connector.setPort(options.port);
        connector.setAcceptQueueSize(1024);
        jetty.addConnector(connector);
        openPort(options);
        DataFolder opened = null;
        try {
            opened = new DataFolder(options.data);
            if (host != null) {
                SiteFolder.writeForServer(options.ownSite(), Kit.packed(), host);
            }
            Sql sql = opened.open((long) (options.maxDatabaseMegabytes * 1024 * 1024));
            loop = new GameLoop(sql, opened.checkpoints(), clock, options.idleDays);
            folder = opened;
        } catch (IOException | RuntimeException e) {
            connector.close();
            if (opened != null) {
                opened.close();
            }
            throw e;
        }
        jetty.setHandler(handlers(options));
        jetty.start();
    }

    private void openPort(Options options) throws IOException {
        try {
            connector.open();
        } catch (IOException e) {
            boolean busy = e.getCause() instanceof BindException cause
                    && String.valueOf(cause.getMessage()).contains("in use");
            throw new IOException(
                    busy
                            ? "Port " + options.port
                                    + " is already in use. Choose another with --port, or with -Dport under Maven."
                            : "Cannot listen on " + options.host + ":" + options.port + ": "
                                    + Objects.requireNonNullElse(e.getCause(), e),
                    e);
        }
    }

    private Handler handlers(Options options) throws IOException {
        var visitors = new Visitors(options);
        var swarms = new Swarms(loop::now, new Random());
        var pages = new Handler.Sequence(new HealthHandler(loop));
        if (!options.adminToken.isEmpty()) {
            pages.addHandler(
                    new AdminGuard(options.adminToken, visitors::addressOf, loop, new AdminHandler(loop, folder)));
        }
        pages.addHandler(new SiteHandler(options.from == null ? null : options.ownSite()));
        WebSocketUpgradeHandler sockets = WebSocketUpgradeHandler.from(jetty, container -> {
            container.setMaxTextMessageSize(Limit.FRAME_BYTES);
            container.setMaxBinaryMessageSize(Limit.FRAME_BYTES);
            // Jetty allocates this much for each message, and a click has about twenty bytes.
            container.setInputBufferSize(256);
            container.setIdleTimeout(Duration.ofMillis(Limit.SILENT_MILLIS));
            container.addMapping("/*", (request, response, callback) -> {
                if (!visitors.mayPlay(request)) {
                    Response.writeError(
                            request, response, callback, HttpStatus.FORBIDDEN_403, "This origin is not allowed");
                    return null;
                }
                // Compression would cost each connection more memory than all else together.
                response.setExtensions(List.of());
                if (Request.getPathInContext(request).equals("/tracker")) {
                    return new TrackerSocket(swarms, visitors.addressOf(request));
                }
                var endPoint = (PlayerEndPoint)
                        request.getConnectionMetaData().getConnection().getEndPoint();
                return new Client(loop, endPoint, visitors.addressOf(request));
            });
        });
        sockets.setHandler(pages);
        return sockets;
    }

    String address() {
        String host = connector.getHost();
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + connector.getLocalPort() + "/";
    }

    void join() throws InterruptedException {
        jetty.join();
    }

    @Override
    public void close() throws IOException {
        connector.close();
        loop.close();
        LifeCycle.stop(jetty);
        folder.close();
    }
}
