package masume.blocks.presenter.controls;

import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.storage.Setting;

/** A setting's number as the player has typed it. */
public final class TypedNumber {
    public static final String INFINITE = "∞";

    private TypedNumber() {}

    /** Chooses it, or says what is allowed. Its unit may follow it, and infinity stands for the most. */
    public static void enter(String typed, Setting<?> setting, int least, int most, Notices notices) {
        String text = TextInput.keyword(typed);
        int number = text.equals(INFINITE)
                ? most
                : TextInput.integer(text.replace("ms", "").replace("%", ""));
        notices.clear();
        if (number >= least && number <= most) {
            setting.choose("" + number);
        } else {
            notices.show(Message.of("blocks.bad-number", least, most));
        }
    }
}
