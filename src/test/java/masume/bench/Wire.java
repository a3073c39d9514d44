package masume.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.function.Consumer;

/** The least of a WebSocket client. The generator shares two cores with the server, and a full client would eat them. */
final class Wire {
    final SocketChannel channel;

    private final ByteBuffer inbox = ByteBuffer.allocateDirect(64 * 1024);
    private final ByteArrayOutputStream message = new ByteArrayOutputStream();

    Wire(int port, String forwardedFor) throws IOException {
        channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        channel.socket().setTcpNoDelay(true);
        channel.write(UTF_8.encode(
                "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                        + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nX-Forwarded-For: " + forwardedFor
                        + "\r\n\r\n"));
        while (inbox.position() < 4 || inbox.getInt(inbox.position() - 4) != 0x0d0a0d0a) {
            if (channel.read(inbox) < 0) {
                throw new IOException("The handshake was refused");
            }
        }
        inbox.clear();
        channel.configureBlocking(false);
    }

    /** Requests are under 126 bytes. A mask of zeros leaves them as they are. */
    void send(int opcode, String text) {
        byte[] payload = text.getBytes(UTF_8);
        try {
            channel.write(ByteBuffer.allocate(6 + payload.length)
                    .put((byte) (0x80 | opcode))
                    .put((byte) (0x80 | payload.length))
                    .putInt(0)
                    .put(payload)
                    .flip());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void receive(Consumer<String> listener) throws IOException {
        if (channel.read(inbox) < 0) {
            throw new IOException("The server closed a connection");
        }
        inbox.flip();
        while (inbox.remaining() >= 2) {
            int start = inbox.position();
            int small = inbox.get(start + 1) & 0x7f;
            int header = small < 126 ? 2 : 4;
            int length = small < 126 ? small : inbox.remaining() < 4 ? 0 : inbox.getChar(start + 2);
            if (inbox.remaining() < header + length) {
                break;
            }
            byte[] payload = new byte[length];
            inbox.position(start + header).get(payload);
            deliver(inbox.get(start), payload, listener);
        }
        inbox.compact();
    }

    private void deliver(byte head, byte[] payload, Consumer<String> listener) {
        if ((head & 0x0f) == 9) {
            send(10, "");
        } else if ((head & 0x0f) <= 1) {
            message.writeBytes(payload);
            if (head < 0) {
                listener.accept(message.toString(UTF_8));
                message.reset();
            }
        }
    }
}
