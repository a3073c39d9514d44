package masume.blocks;

/** Whether a lock was a T-spin. */
public enum Spin {
    NONE,
    MINI,
    FULL
}
