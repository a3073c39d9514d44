package masume.mines;

import java.util.List;
import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** A board's measurements. One that is out of range cannot be made. */
public record Size(int width, int height, int mines) {
    public static final int LONGEST_SIDE = 100;

    public Size {
        if (width < 1 || width > LONGEST_SIDE) {
            throw new Refusal("mines.bad.width", LONGEST_SIDE);
        }
        if (height < 1 || height > LONGEST_SIDE) {
            throw new Refusal("mines.bad.height", LONGEST_SIDE);
        }
        if (width * height == 1) {
            throw new Refusal("mines.bad.one-cell");
        }
        if (mines < 1 || mines >= width * height) {
            throw new Refusal("mines.bad.mines", width * height - 1);
        }
    }

    public Grid grid() {
        return new Grid(width, height);
    }

    public int safeCells() {
        return width * height - mines;
    }

    /** As 30x16-99. Results and saved games are filed under it. */
    public String name() {
        return width + "x" + height + "-" + mines;
    }

    /** The reverse of {@link #name}, or null. */
    public static @Nullable Size named(String name) {
        List<String> figures = TextInput.split(name.replace('x', '-'), '-');
        try {
            return figures.size() != 3
                    ? null
                    : new Size(
                            TextInput.integer(figures.get(0)),
                            TextInput.integer(figures.get(1)),
                            TextInput.integer(figures.get(2)));
        } catch (Refusal outOfRange) {
            return null;
        }
    }
}
