/** What the three editors share: a draft with undo, its links, and screens that follow the fragment. */
@NullMarked
package masume.page.editor;

import org.jspecify.annotations.NullMarked;
