/** A work as a still figure, for any piece: its pages, its words, and the way through them. */
@NullMarked
package masume.page.figure;

import org.jspecify.annotations.NullMarked;
