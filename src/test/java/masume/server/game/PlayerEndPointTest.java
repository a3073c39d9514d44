package masume.server.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.HashSet;
import org.junit.jupiter.api.Test;

class PlayerEndPointTest {
    /** A slow reader, and the shortcut taking turns with Jetty's own writes, as they do when a socket is full. */
    @Test
    void framesNeverCutIntoEachOther() throws IOException {
        try (var port = ServerSocketChannel.open()
                        .setOption(StandardSocketOptions.SO_RCVBUF, 4096)
                        .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                var near = SocketChannel.open(port.getLocalAddress());
                var far = port.accept()) {
            near.setOption(StandardSocketOptions.SO_SNDBUF, 4096)
                    .setOption(StandardSocketOptions.TCP_NODELAY, true)
                    .configureBlocking(false);
            var endPoint = new PlayerEndPoint(near, null, null, null);
            var expected = new ByteArrayOutputStream();
            var received = new ByteArrayOutputStream();
            var outcomes = new HashSet<PlayerEndPoint.Outcome>();
            for (int length : new int[] {1, 125, 126, 65_535, 65_536, 3, 65_000, 0x1234}) {
                String text = "x".repeat(length);
                PlayerEndPoint.Outcome outcome = endPoint.trySend(text);
                outcomes.add(outcome);
                if (outcome != PlayerEndPoint.Outcome.NOT_BEGUN) {
                    expected.writeBytes(
                            length < 126
                                    ? new byte[] {-127, (byte) length}
                                    : new byte[] {-127, 126, (byte) (length >> 8), (byte) length});
                    expected.writeBytes(text.getBytes(UTF_8));
                }
                byte[] jettys = "J".repeat(length).getBytes(UTF_8);
                expected.writeBytes(jettys);
                for (ByteBuffer frame = ByteBuffer.wrap(jettys); !endPoint.flush(frame); ) {
                    assertThat(endPoint.trySend("too soon")).isEqualTo(PlayerEndPoint.Outcome.NOT_BEGUN);
                    readSome(far, received);
                }
                while (received.size() < expected.size()) {
                    readSome(far, received);
                }
            }
            assertThat(received.toByteArray()).isEqualTo(expected.toByteArray());
            assertThat(outcomes).hasSize(3);
        }
    }

    /** Does not wait, as the last of the bytes may have come since the write that found no room. */
    private static void readSome(SocketChannel far, ByteArrayOutputStream received) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(8192);
        far.configureBlocking(false);
        received.write(bytes.array(), 0, far.read(bytes));
    }
}
