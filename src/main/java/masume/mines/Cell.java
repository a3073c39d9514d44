package masume.mines;

/**
 * What a cell shows. While it is not shown, its count is 0 and it is no mine, whatever lies beneath.
 *
 * @param shown it is open, or the game has ended
 * @param open the player opened it
 */
public record Cell(boolean shown, boolean open, int count, boolean mine, Mark mark) {
    public static final Cell FLAGGED = new Cell(false, false, 0, false, Mark.FLAG);
    public static final Cell WRONG_FLAG = new Cell(true, false, 0, false, Mark.FLAG);
    public static final Cell MINE = new Cell(true, false, 0, true, Mark.NONE);
}
