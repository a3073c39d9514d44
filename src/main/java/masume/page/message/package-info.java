/** Words for a person, and the notices that show them. */
@NullMarked
package masume.page.message;

import org.jspecify.annotations.NullMarked;
