/** Where games of falling blocks are saved, which one the page opens, and the personal bests. */
@NullMarked
package masume.blocks.presenter.saves;

import org.jspecify.annotations.NullMarked;
