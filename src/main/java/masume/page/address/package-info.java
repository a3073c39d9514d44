/** The page's URL, its parameters, and the links that it gives out. */
@NullMarked
package masume.page.address;

import org.jspecify.annotations.NullMarked;
