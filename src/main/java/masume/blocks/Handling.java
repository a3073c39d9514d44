package masume.blocks;

/**
 * How held keys repeat.
 *
 * @param das milliseconds before a held direction repeats
 * @param arr milliseconds between repeats; 0 goes straight to the wall
 * @param dropDelay milliseconds before a held soft drop repeats
 * @param dropMicros microseconds between its steps; 0 goes straight to the floor
 * @param hardDropGuard for how many milliseconds a hard drop is ignored after a piece has locked by itself
 */
public record Handling(int das, int arr, int dropDelay, int dropMicros, int hardDropGuard) {}
