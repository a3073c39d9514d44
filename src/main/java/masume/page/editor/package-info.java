/** What the three editors share: a shelf of works, the text in hand with its undo, its links, and screens that follow the fragment. */
@NullMarked
package masume.page.editor;

import org.jspecify.annotations.NullMarked;
