package masume.endless;

import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.endless.protocol.Terms;

/** What is known of a board as a whole. It is one small sheet, so a large world opens as fast as a new one. */
public final class Board {
    public static final String KEY = "board";

    private static final Envelope ENVELOPE = new Envelope("w", 1);

    private final Terms terms;
    private final int seed;
    private int spotX;
    private int spotY;
    private int cellsLaid;
    private int safeCellsCovered;

    /** The seed shapes the terrain. On a server it has nothing to do with the mines. */
    public Board(Terms terms, int seed) {
        this.terms = terms;
        this.seed = seed;
    }

    public static Board decode(String sheet) {
        ByteReader in = ENVELOPE.open(sheet);
        var board = new Board(new Terms(in.number(), in.number(), in.number(), in.number(), in.number()), in.number());
        board.moveSpot(in.signed(), in.signed());
        board.count(in.number(), in.number());
        in.end();
        Refusal.unless(board.terms.contains(board.spotX, board.spotY));
        return board;
    }

    public String encode() {
        var out =
                new ByteWriter().number(terms.blockSize()).number(terms.width()).number(terms.height());
        out.number(terms.density()).number(terms.penalty()).number(seed);
        return ENVELOPE.seal(out.signed(spotX).signed(spotY).number(cellsLaid).number(safeCellsCovered));
    }

    public Terms terms() {
        return terms;
    }

    public int seed() {
        return seed;
    }

    /** With {@link #spotY}, where land was last opened. */
    public int spotX() {
        return spotX;
    }

    public int spotY() {
        return spotY;
    }

    public void moveSpot(int x, int y) {
        spotX = x;
        spotY = y;
    }

    /** Only a bounded board keeps count, since only it can be finished. */
    public void count(int laid, int safeCovered) {
        if (terms.isBounded()) {
            cellsLaid += laid;
            safeCellsCovered += safeCovered;
        }
    }

    public boolean isFinished() {
        return terms.isBounded() && cellsLaid == terms.width() * terms.height() && safeCellsCovered == 0;
    }
}
