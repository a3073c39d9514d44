/** Boards, positions and replays as other programs write them. docs/files.md has the layouts. */
@NullMarked
package masume.mines.files;

import org.jspecify.annotations.NullMarked;
