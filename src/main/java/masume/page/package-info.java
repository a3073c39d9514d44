/** What every presenter is made of: its {@link masume.page.Environment}, and in the packages below, the parts of that. */
@NullMarked
package masume.page;

import org.jspecify.annotations.NullMarked;
