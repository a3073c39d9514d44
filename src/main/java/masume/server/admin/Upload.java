package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Objects;
import masume.core.Refusal;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;

/** The import form's file, read as it arrives. Kept in a file first, it would take the disk's room and its time twice. */
final class Upload extends InputStream {
    private static final int CHUNK_BYTES = 64 * 1024;

    private final InputStream body;
    private final MultiPart.Parser parser;
    private final ByteArrayOutputStream name = new ByteArrayOutputStream();
    private final ByteArrayOutputStream arrived = new ByteArrayOutputStream();
    private InputStream unread = InputStream.nullInputStream();
    private boolean ended;
    private boolean whole;

    Upload(Request request) {
        String boundary = MultiPart.extractBoundary(
                Objects.requireNonNullElse(request.getHeaders().get(HttpHeader.CONTENT_TYPE), ""));
        if (boundary == null) {
            throw new Refusal("admin.error.upload");
        }
        body = Content.Source.asInputStream(request);
        parser = new MultiPart.Parser(boundary, new Parts());
        parser.setPartHeadersMaxLength(CHUNK_BYTES);
    }

    /** Empty until its field has arrived, which may be after the file. */
    String boardName() {
        return name.toString(UTF_8);
    }

    /** Reads what is left. A browser shows no answer that comes before the end of its upload. */
    void finish() throws IOException {
        transferTo(OutputStream.nullOutputStream());
        if (!whole) {
            throw new Refusal("admin.error.upload");
        }
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        while (unread.available() == 0 && !ended) {
            byte[] bytes = body.readNBytes(CHUNK_BYTES);
            ended = bytes.length < CHUNK_BYTES;
            parser.parse(Content.Chunk.from(ByteBuffer.wrap(bytes), ended));
            unread = new ByteArrayInputStream(arrived.toByteArray());
            arrived.reset();
        }
        return unread.read(buffer, offset, length);
    }

    @Override
    public int read() throws IOException {
        byte[] one = readNBytes(1);
        return one.length == 0 ? -1 : one[0] & 0xff;
    }

    private final class Parts extends MultiPart.AbstractPartsListener {
        @Override
        public void onPartContent(Content.Chunk chunk) {
            if ("file".equals(getName())) {
                arrived.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            } else if ("board".equals(getName()) && name.size() < CHUNK_BYTES) {
                name.writeBytes(BufferUtil.toArray(chunk.getByteBuffer()));
            }
        }

        @Override
        public void onPart(@Nullable String field, @Nullable String fileName, HttpFields headers) {}

        @Override
        public void onComplete() {
            whole = true;
        }
    }
}
