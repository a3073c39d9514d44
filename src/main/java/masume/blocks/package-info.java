/** The falling-block game: a seed, commands and milliseconds go in; state and events come out. */
@NullMarked
package masume.blocks;

import org.jspecify.annotations.NullMarked;
