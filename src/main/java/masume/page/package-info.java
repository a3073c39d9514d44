/** What presenters are made of: the interfaces through which they reach a browser, and the store, settings and timing. */
@NullMarked
package masume.page;

import org.jspecify.annotations.NullMarked;
