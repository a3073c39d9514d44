/** What the front page says of the player's dailies and waiting games. */
@NullMarked
package masume.home.presenter;

import org.jspecify.annotations.NullMarked;
