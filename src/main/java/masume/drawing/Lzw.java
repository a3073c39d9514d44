package masume.drawing;

import java.util.Arrays;
import masume.core.ByteWriter;

/** GIF's compression. Each run that has been seen has a code, and they form a tree in which a child is one symbol longer. */
final class Lzw {
    private static final int MOST_CODES = 1 << 12;

    private final ByteWriter out = new ByteWriter();
    private final int[] firstChild = new int[MOST_CODES];
    private final int[] sibling = new int[MOST_CODES];
    private final int[] lastSymbol = new int[MOST_CODES];
    private final int clear;
    private int codes;
    private int waiting;
    private int waitingBits;

    private Lzw(int symbolBits) {
        clear = 1 << symbolBits;
        codes = clear + 2;
    }

    static byte[] pack(int[] symbols, int symbolBits) {
        var lzw = new Lzw(symbolBits);
        lzw.put(lzw.clear);
        int run = symbols[0];
        for (int i = 1; i < symbols.length; i++) {
            run = lzw.extend(run, symbols[i]);
        }
        lzw.put(run);
        // A reader makes a code after that one too, and may then expect a wider one.
        lzw.codes = Math.min(MOST_CODES, lzw.codes + 1);
        lzw.put(lzw.clear + 1);
        return (lzw.waitingBits > 0 ? lzw.out.octet(lzw.waiting) : lzw.out).toBytes();
    }

    /** Returns the code of the run that goes on from here. */
    private int extend(int run, int symbol) {
        for (int child = firstChild[run]; child != 0; child = sibling[child]) {
            if (lastSymbol[child] == symbol) {
                return child;
            }
        }
        put(run);
        if (codes == MOST_CODES) {
            put(clear);
            Arrays.fill(firstChild, 0);
            codes = clear + 2;
        } else {
            lastSymbol[codes] = symbol;
            sibling[codes] = firstChild[run];
            firstChild[run] = codes++;
        }
        return symbol;
    }

    /** In as many bits as the highest code so far has, lowest first. */
    private void put(int code) {
        waiting |= code << waitingBits;
        waitingBits += 32 - Integer.numberOfLeadingZeros(codes - 1);
        for (; waitingBits >= 8; waitingBits -= 8) {
            out.octet(waiting);
            waiting >>>= 8;
        }
    }
}
