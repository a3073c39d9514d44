/** The page on which a blogger puts an embed together. */
@NullMarked
package masume.embed.web;

import org.jspecify.annotations.NullMarked;
