/** Two games against each other: attacks, rounds, a match and its replay, and a race against a replay. */
@NullMarked
package masume.blocks.versus;

import org.jspecify.annotations.NullMarked;
