package masume.server;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.jetty.http.CompressedContentFormat;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.jspecify.annotations.Nullable;

/** Serves the copy of the site that the build packed beside the classes, or a host's own. */
final class SiteHandler extends ResourceHandler {
    /** Given the folder into which a host's site has been written, if there is one. */
    SiteHandler(@Nullable Path own) throws IOException {
        super(new NotFound(own == null ? read("site/404.html") : Files.readAllBytes(own.resolve("404.html"))));
        ResourceFactory resources = ResourceFactory.of(this);
        setBaseResource(
                own == null ? resources.newClassLoaderResource("site/") : resources.newResource(own.toRealPath()));
        setDirAllowed(false);
        setWelcomeFiles("index.html");
        setEtags(true);
        setCacheControl("no-cache");
        setPrecompressedFormats(CompressedContentFormat.GZIP);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        // The files are public, and with this a sandboxed frame can run the Wasm build too.
        response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        // Jetty's own redirect to a folder fails on a Japanese name.
        String path = request.getHttpURI().getPath();
        if (path.matches("/works(/[^/.]+)+")) {
            String query = request.getHttpURI().getQuery();
            Response.sendRedirect(request, response, callback, path + "/" + (query == null ? "" : "?" + query));
            return true;
        }
        return super.handle(request, response, callback);
    }

    static byte[] read(String resource) throws IOException {
        try (InputStream in = SiteHandler.class.getClassLoader().getResourceAsStream(resource)) {
            if (in == null) {
                throw new IOException("This build lacks " + resource + ". Build it with: mvn package -DskipTests");
            }
            return in.readAllBytes();
        }
    }

    private static final class NotFound extends Handler.Abstract {
        private final byte[] page;

        NotFound(byte[] page) {
            this.page = page;
        }

        @Override
        public boolean handle(Request request, Response response, Callback callback) {
            response.setStatus(HttpStatus.NOT_FOUND_404);
            response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/html;charset=utf-8");
            response.write(true, ByteBuffer.wrap(page), callback);
            return true;
        }
    }
}
