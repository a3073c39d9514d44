package masume.mines;

/** Gives a game its mines, once the first cell to be opened is known. */
@FunctionalInterface
public interface LayoutSource {
    Layout lay(int firstCell);
}
