/** Views and input helpers that several pages share. */
@NullMarked
package masume.browser.widget;

import org.jspecify.annotations.NullMarked;
