/** The room script: the invitation, and joining by one. */
@NullMarked
package masume.endless.web.room;

import org.jspecify.annotations.NullMarked;
