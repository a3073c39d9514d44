/** Turns keys, fingers and gamepads into actions, by the settings that the player has chosen. */
@NullMarked
package masume.blocks.presenter.controls;

import org.jspecify.annotations.NullMarked;
