package masume.blocks;

/** How the player would like held keys to repeat. The rules turn that into a {@link Handling}. */
public record HandlingSettings(int das, int arr, int softDropFactor) {
    public static final int INSTANT_DROP = 41;
}
