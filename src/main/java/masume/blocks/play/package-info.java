/** Playing a falling-block game: held keys become timed commands, which are judged, recorded and replayed. */
@NullMarked
package masume.blocks.play;

import org.jspecify.annotations.NullMarked;
