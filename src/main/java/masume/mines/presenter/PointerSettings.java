package masume.mines.presenter;

import masume.mines.presenter.table.Gesture;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/** How long a long press is, and the two keys that act on the cell under the pointer. */
public final class PointerSettings {
    private static final int USUAL_PRESS_MILLIS = 500;

    private static final String SPACE = "space";

    private final Environment page;
    private final Setting<Integer> longPress;
    private final Setting<String> openKey;
    private final Setting<String> flagKey;

    PointerSettings(Environment page, MinesView view) {
        this.page = page;
        longPress = page.settings().number("mines.long-press", 100, 1000, USUAL_PRESS_MILLIS);
        openKey = page.settings().text("mines.open-key", PointerSettings::canBeBound);
        flagKey = page.settings().text("mines.flag-key", PointerSettings::canBeBound);
        Runnable show = () -> view.showPointerKeys(labelOf(openKey.get()), labelOf(flagKey.get()));
        openKey.onChange(show);
        flagKey.onChange(show);
        show.run();
    }

    public int longPressMillis() {
        return longPress.get();
    }

    /** Given what a key types, or else its name, in lower case. Null if it is bound to nothing. */
    public @Nullable Gesture gestureOf(String key) {
        String name = nameOf(key);
        return name.equals(openKey.get()) ? Gesture.OPEN : name.equals(flagKey.get()) ? Gesture.FLAG : null;
    }

    /** Delete and Backspace unbind. A key that the other gesture has is taken from it. */
    public void bind(Gesture gesture, String key) {
        Setting<String> chosen = gesture == Gesture.OPEN ? openKey : flagKey;
        Setting<String> other = gesture == Gesture.OPEN ? flagKey : openKey;
        String name = nameOf(key);
        if (name.equals("delete") || name.equals("backspace")) {
            chosen.choose("");
        } else if (!canBeBound(name)) {
            page.notices().flash(Message.of("mines.key-refused"));
        } else {
            if (other.get().equals(name)) {
                other.choose("");
            }
            chosen.choose(name);
        }
    }

    private static String nameOf(String key) {
        return key.equals(" ") ? SPACE : key;
    }

    private static boolean canBeBound(String name) {
        return name.equals(SPACE) || name.length() == 1;
    }

    private static String labelOf(String name) {
        return name.equals(SPACE) ? "Space" : name.isEmpty() ? "" : "" + Character.toUpperCase(name.charAt(0));
    }
}
