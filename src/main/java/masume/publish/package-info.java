/** Writes a site from compiled pages and a host's folder. It needs no compiler, so the jar holds it. */
@NullMarked
package masume.publish;

import org.jspecify.annotations.NullMarked;
