package masume.blocks.versus;

/** The rows that wait for a side, and how many of those have waited long enough to rise. */
public record Meter(int waiting, int ripe) {}
