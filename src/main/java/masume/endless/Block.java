package masume.endless;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.endless.protocol.Badge;
import masume.endless.protocol.Cells;
import masume.endless.protocol.Place;
import org.jspecify.annotations.Nullable;

/** A square of cells. Until play needs them, it has no mines and is not stored. */
public final class Block {
    /** In place of a player: the referee, which opens the origin and claims no patch. */
    static final int REFEREE = -1;

    private static final Envelope ENVELOPE = new Envelope("k", 2);

    /** Row by row, or null while no mines have been laid. */
    private byte @Nullable [] cells;

    /** Who has opened or flagged each cell, or null while that is nobody for all. For other cells it means nothing. */
    private int @Nullable [] players;

    public static String key(Place place) {
        return "block " + place.x() + " " + place.y();
    }

    /** Two cells to a byte, and then their players in runs. */
    public static Block decode(String sheet, int size) {
        return ENVELOPE.open(sheet, in -> readVersion1(in, size), in -> readVersion2(in, size));
    }

    private static Block readVersion1(ByteReader in, int size) {
        var block = new Block();
        block.lay(size);
        int pair = 0;
        for (int i = 0; i < size * size; i++) {
            pair = i % 2 == 0 ? in.octet() : pair >> 4;
            block.set(i, Cells.ALL.charAt(pair & 15));
        }

        return block;
    }

    private static Block readVersion2(ByteReader in, int size) {
        Block block = readVersion1(in, size);
        for (int start = 0; in.remaining() > 0; ) {
            int end = start + in.number(1, size * size - start);
            int player = in.signed();
            Refusal.checkIntact(player >= REFEREE);
            while (start < end) {
                block.setPlayer(start++, player);
            }
        }
        return block;
    }

    public String encode() {
        byte[] laid = requireNonNull(cells);
        byte[] pairs = new byte[(laid.length + 1) / 2];
        for (int i = 0; i < laid.length; i++) {
            pairs[i / 2] = (byte) (pairs[i / 2] | code(laid[i]) << (i % 2 * 4));
        }
        var out = new ByteWriter().raw(pairs);
        if (players != null) {
            writeRuns(players, out);
        }
        return ENVELOPE.wrap(out);
    }

    /** A run goes on over the cells whose player means nothing, so that one player's land is a few bytes. */
    private void writeRuns(int[] ids, ByteWriter out) {
        int start = 0;
        for (int i = 1; i <= ids.length; i++) {
            if (i == ids.length || (ids[i] != ids[start] && (Cells.isOpen(get(i)) || isFlagged(i)))) {
                out.number(i - start).signed(ids[start]);
                start = i;
            }
        }
    }

    boolean isFlagged(int index) {
        return Cells.masked(get(index)) == Cells.FLAGGED;
    }

    int player(int index) {
        return players == null ? Badge.NOBODY : players[index];
    }

    void setPlayer(int index, int player) {
        if (players == null) {
            players = new int[requireNonNull(cells).length];
        }
        players[index] = player;
    }

    /** A hexadecimal digit's value. A branch would be mispredicted, and the server does this a thousand times for each click. */
    private static int code(byte cell) {
        return (cell & 15) + (cell >> 6) * 9;
    }

    boolean isLaid() {
        return cells != null;
    }

    public void lay(int size) {
        cells = new byte[size * size];
        Arrays.fill(cells, (byte) Cells.COVERED);
    }

    public char get(int index) {
        return cells == null ? Cells.COVERED : (char) cells[index];
    }

    public void set(int index, char cell) {
        requireNonNull(cells)[index] = (byte) cell;
    }

    /** The quick way to {@link World#around}, for a cell that is not on the block's edge. */
    public int around(int index, int size, int kind) {
        byte[] laid = requireNonNull(cells);
        int found = 0;
        for (int row = 0, at = index - size; row < 3; row++, at += size) {
            int three = Cells.bitOf(kind, laid[at - 1])
                    | Cells.bitOf(kind, laid[at]) << 1
                    | Cells.bitOf(kind, laid[at + 1]) << 2;
            found |= three << (3 * row);
        }
        return found;
    }

    /** As a client may see it. */
    String maskedRows(int size) {
        char[] rows = new char[size * (size + 1)];
        for (int y = 0; y < size; y++) {
            for (int x = 0; x < size; x++) {
                rows[y * (size + 1) + x] = Cells.masked(get(y * size + x));
            }
            rows[y * (size + 1) + size] = ' ';
        }
        return new String(rows, 0, rows.length - 1);
    }
}
