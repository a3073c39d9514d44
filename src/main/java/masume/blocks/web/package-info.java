/** The falling-block page: keys, touch and gamepads in; canvas and sound out. */
@NullMarked
package masume.blocks.web;

import org.jspecify.annotations.NullMarked;
