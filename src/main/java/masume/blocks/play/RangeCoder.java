package masume.blocks.play;

import masume.core.ByteReader;
import masume.core.ByteWriter;
import org.jspecify.annotations.Nullable;

/**
 * Binary arithmetic coding: a bit that was expected takes a small fraction of a bit to write.
 *
 * <p>The coder keeps a range of 32-bit numbers. Each bit cuts it in proportion to the chance of a 1, which is counted
 * in 4096ths: a 1 keeps the lower part, and a 0 the upper. Writing 1 and then 0, both at even chances:
 *
 * <pre>
 *            cut at     range
 *   start               00000000 to FFFFFFFF
 *   write 1  7FFFF800   00000000 to 7FFFF800
 *   write 0  3FFFF800   3FFFF801 to 7FFFF800
 * </pre>
 *
 * {@link #finished} adds the low end, 3F FF F8 01. A reader makes the same cuts, and finds that number below the first,
 * so 1, and above the second, so 0. Whenever both ends start with the same byte, it is written and shifted out.
 *
 * <p>A likely bit keeps most of the range, so bytes come seldom. {@link #symbol} moves a chance a sixteenth of the way
 * towards each bit that it sees, from 2048 to 2176 after one 1. So a thousand 1s take 6 bytes in all.
 */
final class RangeCoder {
    private static final int ODDS_BITS = 12;
    private static final int EVEN = 1 << (ODDS_BITS - 1);
    private static final int LEARNING_SHIFT = 4;

    private final @Nullable ByteReader in;
    private final ByteWriter out = new ByteWriter();
    private int low;
    private int high = -1;
    private int code;

    private RangeCoder(@Nullable ByteReader in) {
        this.in = in;
    }

    static RangeCoder writing() {
        return new RangeCoder(null);
    }

    static RangeCoder reading(ByteReader in) {
        var coder = new RangeCoder(in);
        coder.code = in.octet() << 24 | in.octet() << 16 | in.octet() << 8 | in.octet();
        return coder;
    }

    /** Codes a value bit by bit down a tree. Each node learns how far its chance of a 1 lies from even. */
    int symbol(int value, int bits, int[] odds) {
        int node = 1;
        for (int i = bits - 1; i >= 0; i--) {
            int bit = bit(value >> i & 1, EVEN + odds[node]);
            odds[node] += bit == 1 ? (EVEN - odds[node]) >> LEARNING_SHIFT : -((EVEN + odds[node]) >> LEARNING_SHIFT);
            node = 2 * node + bit;
        }
        return node - (1 << bits);
    }

    int plain(int value, int bits) {
        int result = 0;
        for (int i = bits - 1; i >= 0; i--) {
            result = 2 * result + bit(value >> i & 1, EVEN);
        }
        return result;
    }

    /** All that has been written, with an ending. Writing can go on. */
    byte[] finished() {
        return new ByteWriter()
                .raw(out.toBytes())
                .octet(low >> 24)
                .octet(low >> 16)
                .octet(low >> 8)
                .octet(low)
                .toBytes();
    }

    private int bit(int written, int chanceOfOne) {
        int middle = low + ((high - low) >>> ODDS_BITS) * chanceOfOne;
        int bit = in == null ? written : code + Integer.MIN_VALUE <= middle + Integer.MIN_VALUE ? 1 : 0;
        high = bit == 1 ? middle : high;
        low = bit == 1 ? low : middle + 1;
        while ((low ^ high) >>> 24 == 0) {
            if (in == null) {
                out.octet(low >> 24);
            } else {
                code = code << 8 | in.octet();
            }
            low <<= 8;
            high = high << 8 | 0xff;
        }
        return bit;
    }
}
