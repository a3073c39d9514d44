/** Maven's own steps: they compile the listed pages, pack them for the writer, and name the skipped tests. None of this is in the jar. */
@NullMarked
package masume.build;

import org.jspecify.annotations.NullMarked;
