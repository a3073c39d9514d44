/** Reads and checks a folder of works: the host's, and the site's own. */
@NullMarked
package masume.publish.works;

import org.jspecify.annotations.NullMarked;
