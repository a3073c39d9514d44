package masume.room.wire;

import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Entropy;
import masume.page.address.Parameters;

/** A room's secret: 128 random bits, as the hexadecimal digits that its link holds. */
public final class RoomKey {
    private static final String DIGITS = "0123456789abcdef";
    private static final int LENGTH = 32;

    private RoomKey() {}

    public static String create(Entropy entropy) {
        var key = new StringBuilder();
        for (int bits = 0; key.length() < LENGTH; bits >>>= 4) {
            bits = key.length() % 8 == 0 ? entropy.seed() : bits;
            key.append(DIGITS.charAt(bits & 15));
        }
        return key.toString();
    }

    /** Empty if the page's link names no room. What a chat has stuck to its end, such as a full stop, is ignored. */
    public static String linkedIn(Parameters parameters) {
        CharSequence typed = parameters.fragment("room");
        if (typed == null) {
            return "";
        }
        String text = TextInput.keyword(typed.toString());
        int length = 0;
        while (length < text.length() && DIGITS.indexOf(text.charAt(length)) >= 0) {
            length++;
        }
        if (length != LENGTH) {
            throw new Refusal("room.bad-key");
        }
        return text.substring(0, LENGTH);
    }
}
