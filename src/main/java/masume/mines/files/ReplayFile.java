package masume.mines.files;

import masume.mines.Round;

/** A replay whose head has been read. Its events may be millions, so they are taken one at a time. */
interface ReplayFile {
    /** Tells whether there are more. */
    boolean readEvent();

    /** Once there are none. */
    Round finish();
}
