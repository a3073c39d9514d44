/** Solves drills, deals queues that can be solved, and counts those that give a perfect clear. */
@NullMarked
package masume.blocks.solver;

import org.jspecify.annotations.NullMarked;
