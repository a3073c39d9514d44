package masume.mines;

/** Whatever a table can show: a game, or a puzzle. */
@FunctionalInterface
public interface CellSource {
    Cell cell(int cell);

    /** What an author has written on a covered cell. */
    default String label(int cell) {
        return "";
    }
}
