/** What the embed builder does: it turns choices or a pasted link into a snippet. */
@NullMarked
package masume.embed.presenter;

import org.jspecify.annotations.NullMarked;
