/** The review of a game: what each move was, where time was lost, and what to practise. */
@NullMarked
package masume.mines.review;

import org.jspecify.annotations.NullMarked;
