package masume.publish;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** SHA-256, in hexadecimal. */
public final class Digest {

    private static final int BRIEF_DIGITS = 10;

    private Digest() {}

    public static String of(Collection<byte[]> contents) {
        try {
            var digest = MessageDigest.getInstance("SHA-256");
            contents.forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    static String brief(Collection<byte[]> contents) {
        return of(contents).substring(0, BRIEF_DIGITS);
    }
}
