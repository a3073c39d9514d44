/** Playing together by one link: browsers meet through trackers, and talk over WebRTC. It knows no game. */
@NullMarked
package masume.room;

import org.jspecify.annotations.NullMarked;
