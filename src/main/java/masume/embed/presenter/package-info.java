/** What the embed builder writes. */
@NullMarked
package masume.embed.presenter;

import org.jspecify.annotations.NullMarked;
