/** What the pages share of the browser, through JSO: start-up, texts, storage, dialogs, timing and sound. */
@NullMarked
package masume.browser;

import org.jspecify.annotations.NullMarked;
