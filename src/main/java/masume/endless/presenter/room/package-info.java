/** Hosting a local world for friends, and inviting them. */
@NullMarked
package masume.endless.presenter.room;

import org.jspecify.annotations.NullMarked;
