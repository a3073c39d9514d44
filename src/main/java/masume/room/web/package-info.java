/** WebRTC, WebCrypto and JSON for rooms. */
@NullMarked
package masume.room.web;

import org.jspecify.annotations.NullMarked;
