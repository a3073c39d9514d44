package masume.server.admin;

import java.io.IOException;
import java.util.Arrays;
import masume.endless.Mines;

/** Writes sound board files of any size: a square of blocks with seeded mines, and every safe cell within its rim open. */
public final class OpenedLand {
    private static final Mines MINES = Mines.seeded(3);

    private OpenedLand() {}

    public static void write(Appendable out, int blocksOnASide) throws IOException {
        out.append("masume-board 1\nterms 32 0 0 20 100\nmap 1 0 0\n");
        for (int i = 0; i < blocksOnASide * blocksOnASide; i++) {
            out.append(block(i % blocksOnASide, i / blocksOnASide, 32 * blocksOnASide - 1));
        }
        out.append("end\n");
    }

    public static String text(int blocksOnASide) throws IOException {
        var text = new StringBuilder();
        write(text, blocksOnASide);
        return text.toString();
    }

    private static CharSequence block(int blockX, int blockY, int last) {
        int[] mines = new int[34 * 34];
        Arrays.setAll(mines, i -> MINES.isMine(32 * blockX + i % 34 - 1, 32 * blockY + i / 34 - 1, 2000) ? 1 : 0);
        var text = new StringBuilder("block " + blockX + " " + blockY + "\n");
        for (int i = 0; i < 1024; i++) {
            int x = 32 * blockX + i % 32;
            int y = 32 * blockY + i / 32;
            int at = (i / 32 + 1) * 34 + i % 32 + 1;
            int around = 0;
            for (int row = at - 34; row <= at + 34; row += 34) {
                around += mines[row - 1] + mines[row] + mines[row + 1];
            }
            boolean rim = Math.min(x, y) == 0 || Math.max(x, y) == last;
            text.append(mines[at] == 1 ? 'B' : rim ? 'A' : (char) ('0' + around))
                    .append(i % 32 == 31 ? "\n" : "");
        }
        return text;
    }
}
