package masume.blocks.presenter.controls;

import masume.blocks.Command;
import masume.blocks.Mode;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What a key or a button can stand for, with its default keys (as {@code KeyboardEvent.code}). */
public enum Action {
    LEFT(Command.LEFT, "ArrowLeft", ""),
    RIGHT(Command.RIGHT, "ArrowRight", ""),
    SOFT_DROP(Command.SOFT_DROP, "ArrowDown", ""),
    HARD_DROP(Command.HARD_DROP, "Space", ""),
    TURN_RIGHT(Command.TURN_RIGHT, "ArrowUp", "KeyX"),
    TURN_LEFT(Command.TURN_LEFT, "KeyZ", ""),
    HALF_TURN(Command.HALF_TURN, "KeyA", ""),
    HOLD(Command.HOLD, "KeyC", "ShiftLeft"),
    UNDO(Command.UNDO, "KeyU", ""),
    PAUSE(null, "KeyP", "Escape"),
    RESTART(null, "KeyR", "");

    private final @Nullable Command command;
    private final String firstKey;
    private final String secondKey;

    Action(@Nullable Command command, String firstKey, String secondKey) {
        this.command = command;
        this.firstKey = firstKey;
        this.secondKey = secondKey;
    }

    public @Nullable Command command() {
        return command;
    }

    String defaultKey(int slot) {
        return slot == 0 ? firstKey : secondKey;
    }

    /** Whether it does anything during a game of this mode. */
    public boolean existsIn(Mode mode) {
        return command != null ? mode.allows(command) : this == PAUSE || mode.hasRestartKey();
    }

    public Message label() {
        return Message.of("blocks.action." + TextInput.keyword(this));
    }
}
