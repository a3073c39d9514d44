package masume.drawing;

import java.util.Arrays;
import masume.core.ByteWriter;

/** Writes an animated GIF that loops, which browsers have no encoder for. A frame holds only what it changes. */
public final class Gif {
    private static final int LOOPS_FOR_EVER = 0;

    private final ByteWriter out = new ByteWriter();
    private final int width;
    private final int height;
    private int[] before = new int[0];
    private int millis;

    public Gif(int width, int height) {
        this.width = width;
        this.height = height;
        out.raw(ByteWriter.utf8("GIF89a"));
        pairs(width, height).octet(0x70).octet(0).octet(0);
        out.octet(0x21).octet(0xff).text("NETSCAPE2.0").octet(3).octet(1);
        pairs(LOOPS_FOR_EVER).octet(0);
    }

    /** Given its pixels row by row, as RGB in the lowest three bytes. */
    public void addFrame(int[] pixels, int shownMillis) {
        int left = width - 1;
        int top = height - 1;
        int right = 0;
        int bottom = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (before.length == 0 || pixels[i] != before[i]) {
                left = Math.min(left, i % width);
                right = Math.max(right, i % width);
                top = Math.min(top, i / width);
                bottom = i / width;
            }
        }
        before = pixels;
        // The delay is in hundredths, and its rounding must not add up.
        out.octet(0x21).octet(0xf9).octet(4).octet(4);
        pairs((millis + shownMillis) / 10 - millis / 10).octet(0).octet(0);
        millis += shownMillis;
        writePart(left, top, Math.max(1, right - left + 1), Math.max(1, bottom - top + 1));
    }

    private void writePart(int left, int top, int across, int down) {
        int[] part = new int[across * down];
        for (int y = 0; y < down; y++) {
            System.arraycopy(before, (top + y) * width + left, part, y * across, across);
        }
        var colours = new ColourTable(part);
        out.octet(0x2c);
        pairs(left, top, across, down).octet(0x80 | (colours.bits() - 1));
        for (int index = 0; index < 1 << colours.bits(); index++) {
            int rgb = colours.rgb(index);
            out.octet(rgb >> 16).octet(rgb >> 8).octet(rgb);
        }
        for (int i = 0; i < part.length; i++) {
            part[i] = colours.indexOf(part[i]);
        }
        byte[] packed = Lzw.pack(part, colours.bits());
        out.octet(colours.bits());
        for (int from = 0; from < packed.length; from += 255) {
            int to = Math.min(packed.length, from + 255);
            out.octet(to - from).raw(Arrays.copyOfRange(packed, from, to));
        }
        out.octet(0);
    }

    private ByteWriter pairs(int... values) {
        for (int value : values) {
            out.octet(value).octet(value >> 8);
        }
        return out;
    }

    public byte[] finish() {
        return out.octet(0x3b).toBytes();
    }
}
