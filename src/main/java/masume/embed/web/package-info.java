/** The page on which a blogger puts an embed together, and the sample article. */
@NullMarked
package masume.embed.web;

import org.jspecify.annotations.NullMarked;
