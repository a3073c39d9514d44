package masume.blocks;

/** All that is decided before the first command. */
public record Setup(Mode mode, int seed, int firstLevel) {
    public static final int HIGHEST_FIRST_LEVEL = 20;

    /** Only a marathon can start above level 1. */
    public Setup {
        firstLevel = mode.startsAtAnyLevel() ? firstLevel : 1;
    }
}
