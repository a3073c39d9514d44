/** The front page: a card for each piece, the dailies and the waiting games. */
@NullMarked
package masume.home.web;

import org.jspecify.annotations.NullMarked;
