package masume.mines;

import org.jspecify.annotations.Nullable;

/** The three standard boards. */
public enum Level {
    BEGINNER,
    INTERMEDIATE,
    EXPERT;

    public Size size() {
        return this == BEGINNER
                ? new Size(9, 9, 10)
                : this == INTERMEDIATE ? new Size(16, 16, 40) : new Size(30, 16, 99);
    }

    /** Null for a custom size. */
    public static @Nullable Level of(Size size) {
        for (Level level : values()) {
            if (level.size().name().equals(size.name())) {
                return level;
            }
        }
        return null;
    }
}
