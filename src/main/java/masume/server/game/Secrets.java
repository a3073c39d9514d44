package masume.server.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.List;
import masume.endless.Mines;
import masume.publish.Digest;

/** All that must not be guessable: recovery codes, private boards' names, and mines. */
public final class Secrets {

    /** Crockford's base 32, which has no letters that look like digits. */
    private static final String DIGITS = "0123456789abcdefghjkmnpqrstvwxyz";

    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** 120 random bits. */
    static String code() {
        var code = new StringBuilder();
        RANDOM.ints(24, 0, DIGITS.length()).forEach(digit -> code.append(DIGITS.charAt(digit)));
        return code.toString();
    }

    static int seed() {
        return RANDOM.nextInt();
    }

    /** A plain hash will do: the codes are far too long to be tried. */
    public static String hash(String secret) {
        return Digest.of(List.of(secret.getBytes(UTF_8)));
    }

    /** For one thread: it draws its bytes in bulk. */
    static Mines mines() {
        ByteBuffer pool = ByteBuffer.allocate(4096).position(4096);
        return Mines.drawnFrom(() -> {
            if (!pool.hasRemaining()) {
                RANDOM.nextBytes(pool.clear().array());
            }
            return pool.getInt();
        });
    }
}
