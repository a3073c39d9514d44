package masume.mines.web;

import masume.browser.Root;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.mines.Level;
import masume.mines.presenter.MinesPresenter;

/** The dialog in which a board is picked. */
final class BoardsDialog {

    private BoardsDialog() {}

    static void mount(Root page, MinesPresenter presenter) {
        Root root = page.within("boards");
        for (Level level : Level.values()) {
            root.onClick(TextInput.keyword(level), () -> presenter.choose(level.size()));
        }
        root.onClick("daily", presenter::playDaily);
        Runnable chooseCustom = () -> presenter.chooseCustom(
                root.input("width").getValue(),
                root.input("height").getValue(),
                root.input("mines").getValue());
        root.onClick("custom", chooseCustom);
        Keys.onEnter(root.part("custom-fields"), chooseCustom);
    }
}
