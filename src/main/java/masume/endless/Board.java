package masume.endless;

import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Reply;

/** What is known of a board as a whole. It is one small sheet, so a large world opens as fast as a new one. */
public final class Board {
    public static final String KEY = "board";

    private static final Envelope ENVELOPE = new Envelope("w", 1);

    private final BoardRules rules;
    private final int seed;
    private int spotX;
    private int spotY;
    private int cellsLaid;
    private int safeCellsCovered;

    /** The seed shapes the terrain. On a server it has nothing to do with the mines. */
    public Board(BoardRules rules, int seed) {
        this.rules = rules;
        this.seed = seed;
    }

    public static Board decode(String sheet) {
        return ENVELOPE.open(sheet, Board::readVersion1);
    }

    private static Board readVersion1(ByteReader in) {
        var board =
                new Board(new BoardRules(in.number(), in.number(), in.number(), in.number(), in.number()), in.number());
        board.moveSpot(in.signed(), in.signed());
        board.count(in.number(), in.number());

        Refusal.checkIntact(board.rules.contains(board.spotX, board.spotY));
        return board;
    }

    public String encode() {
        var out =
                new ByteWriter().number(rules.blockSize()).number(rules.width()).number(rules.height());
        out.number(rules.density()).number(rules.penalty()).number(seed);
        return ENVELOPE.wrap(out.signed(spotX).signed(spotY).number(cellsLaid).number(safeCellsCovered));
    }

    public BoardRules rules() {
        return rules;
    }

    public int seed() {
        return seed;
    }

    /** With {@link #spotY}, where newcomers arrive. */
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
        if (rules.isBounded()) {
            cellsLaid += laid;
            safeCellsCovered += safeCovered;
        }
    }

    public boolean isFinished() {
        return rules.isBounded() && cellsLaid == rules.width() * rules.height() && safeCellsCovered == 0;
    }

    /** For a bounded board. The estimate is rounded, or it would tell how many mines the block that was just laid holds. */
    Reply.SafeCells safeCells() {
        int unlaid = rules.width() * rules.height() - cellsLaid;
        if (unlaid == 0) {
            return new Reply.SafeCells(safeCellsCovered, true);
        }
        int percent = rules.density() > 0 ? rules.density() : (Terrain.LOWEST + Terrain.HIGHEST) / 200;
        int expected = safeCellsCovered + (int) (unlaid * (1 - percent / 100.0));
        int step = 10;
        while (expected / step >= 100) {
            step *= 10;
        }
        return new Reply.SafeCells(Math.max(step, (expected + step / 2) / step * step), false);
    }
}
