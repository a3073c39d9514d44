/** The works that a site comes with: its own, and its host's. */
@NullMarked
package masume.page.works;

import org.jspecify.annotations.NullMarked;
