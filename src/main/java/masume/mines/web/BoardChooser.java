package masume.mines.web;

import java.util.function.Consumer;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.Keys;
import masume.browser.Notices;
import masume.browser.Texts;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;

/** The dialog in which a level, a custom size or the daily board is picked. */
final class BoardChooser {
    private BoardChooser() {}

    static void connect(Consumer<Size> onSize, Runnable onDaily) {
        for (Level level : Level.values()) {
            Dom.onClick(TextInput.keyword(level), () -> {
                Dialogs.close();
                onSize.accept(level.size());
            });
        }
        Dom.onClick("daily", () -> {
            Dialogs.close();
            onDaily.run();
        });
        Dom.onClick("custom", () -> chooseCustom(onSize));
        Keys.onEnter("custom-fields", () -> chooseCustom(onSize));
    }

    private static void chooseCustom(Consumer<Size> onSize) {
        try {
            var size = new Size(number("width"), number("height"), number("mines"));
            Dialogs.close();
            onSize.accept(size);
        } catch (Refusal cause) {
            Notices.refuse(cause);
        }
    }

    private static int number(String id) {
        return TextInput.integer(Dom.input(id).getValue());
    }

    static void show(Round round) {
        Size size = round.size();
        String key = "mines.custom-size";
        for (Level level : Level.values()) {
            key = level.size().name().equals(size.name()) ? "mines.level." + TextInput.keyword(level) : key;
        }
        Texts.put(
                "board-name",
                round.origin() instanceof Origin.Daily ? "mines.daily" : key,
                size.width(),
                size.height(),
                size.mines());
        Dom.input("width").setValue("" + size.width());
        Dom.input("height").setValue("" + size.height());
        Dom.input("mines").setValue("" + size.mines());
    }
}
