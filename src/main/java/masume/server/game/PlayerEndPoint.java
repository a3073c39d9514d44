package masume.server.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/**
 * Jetty's end of a connection, with two shortcuts for a crowd. Small messages are nearly all of the server's work, and
 * Jetty's general way, with a thread woken for each read and three queues for each write, adds much to
 * the cost of the system call.
 */
public final class PlayerEndPoint extends SocketChannelEndPoint {
    /** How far a frame got. Unless it was sent, Jetty must be given a frame to write: this one, or any if this is begun. */
    enum Outcome {
        SENT,
        BEGUN,
        NOT_BEGUN
    }

    private static final byte FINAL_TEXT_FRAME = (byte) 0x81;
    private static final int TWO_BYTES_OF_LENGTH = 126;

    /** The channel would copy any other kind of buffer into one of these. */
    private static final ThreadLocal<ByteBuffer> FRAME =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(4 + Character.MAX_VALUE));

    private @Nullable ByteBuffer begun;
    private boolean jettyIsInMidFrame;

    public PlayerEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
        super(channel, selector, key, scheduler);
    }

    /** A {@link Client} only decodes and queues, so the thread that polls the sockets can run it. */
    @Override
    public void fillInterested(Callback reader) {
        super.fillInterested(
                getConnection() instanceof WebSocketConnection
                        ? Callback.from(Invocable.InvocationType.NON_BLOCKING, reader::succeeded, reader::failed)
                        : reader);
    }

    /** Never blocks. The caller sees to it that no earlier text is still in Jetty's queues. */
    synchronized Outcome trySend(String text) throws IOException {
        byte[] payload = text.getBytes(UTF_8);
        if (jettyIsInMidFrame || begun != null || payload.length > Character.MAX_VALUE) {
            return Outcome.NOT_BEGUN;
        }
        ByteBuffer frame = FRAME.get().clear().put(FINAL_TEXT_FRAME);
        if (payload.length < TWO_BYTES_OF_LENGTH) {
            frame.put((byte) payload.length);
        } else {
            frame.put((byte) TWO_BYTES_OF_LENGTH).putChar((char) payload.length);
        }
        getChannel().write(frame.put(payload).flip());
        if (!frame.hasRemaining()) {
            return Outcome.SENT;
        }
        begun = ByteBuffer.allocate(frame.remaining()).put(frame).flip();
        return Outcome.BEGUN;
    }

    /** All that Jetty writes passes here, and goes after the rest of a frame that was begun. */
    @Override
    public synchronized boolean flush(ByteBuffer... buffers) throws IOException {
        if (begun != null && !super.flush(begun)) {
            return false;
        }
        begun = null;
        jettyIsInMidFrame = !super.flush(buffers);
        return !jettyIsInMidFrame;
    }
}
