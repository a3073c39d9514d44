package masume.endless;

/** How far some work has got. */
enum Progress {
    DONE,
    /** It has had its share for now, and can go on at once. */
    BUSY,
    /** It needs a sheet that the archive has not delivered yet. */
    WAITING
}
