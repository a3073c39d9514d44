package masume.mines;

/** Whatever a table can show: a game, or a puzzle. */
@FunctionalInterface
public interface CellSource {
    Cell cell(int cell);
}
