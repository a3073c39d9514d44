/** What the room script does: it hosts this world for friends, or joins theirs. */
@NullMarked
package masume.endless.presenter.room;

import org.jspecify.annotations.NullMarked;
