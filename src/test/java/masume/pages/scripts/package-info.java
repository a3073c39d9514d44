/** How the tests play each page. They find a page's script by its name. */
@NullMarked
package masume.pages.scripts;

import org.jspecify.annotations.NullMarked;
