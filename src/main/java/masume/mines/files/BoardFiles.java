package masume.mines.files;

import masume.core.Refusal;
import masume.mines.Grid;
import masume.mines.Layout;
import masume.mines.Size;

/** What the readers of boards share, and the way in for a grid that is known to be text. */
public final class BoardFiles {
    private BoardFiles() {}

    static boolean isBinary(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' && c != '\t' && c != '\n' && c != '\r' && c != 0x1a) {
                return true;
            }
        }
        return false;
    }

    public static Layout readText(String text) {
        return GridText.read(text);
    }

    static Grid gridOf(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Size.LONGEST_SIDE) {
            throw new Refusal("mines.bad.size", width, height, Size.LONGEST_SIDE);
        }
        return new Grid(width, height);
    }
}
