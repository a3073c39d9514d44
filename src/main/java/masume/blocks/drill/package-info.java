/** Drills: a field, a queue and a goal, as text and as fumen, and an attempt at one. */
@NullMarked
package masume.blocks.drill;

import org.jspecify.annotations.NullMarked;
