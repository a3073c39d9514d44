/** Where Minesweeper rounds are saved, which one a request opens, and the records that ended rounds set. */
@NullMarked
package masume.mines.presenter.saves;

import org.jspecify.annotations.NullMarked;
