package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.widget.FilePicker;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.mines.Level;
import masume.mines.presenter.BoardSharing;
import masume.mines.presenter.MinesPresenter;
import masume.page.Notices;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;

/** The dialog in which a board is picked, imported or exported. A grid can also be pasted anywhere on the page. */
final class BoardsDialog {
    private static final int MIDDLE = 1;

    private BoardsDialog() {}

    static void mount(Root page, MinesPresenter presenter, Notices notices) {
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

        BoardSharing sharing = presenter.sharing();
        new FilePicker(root.input("import"), BoardSharing.LARGEST_KILOBYTES, notices).onFile(sharing::importFile);
        root.onClick(
                "import-text", () -> sharing.importText(root.input("board-text").getValue()));
        root.onClick("export-mbf", sharing::saveMbf);
        root.onClick("export-text", sharing::copyText);
        root.onClick("share-board", sharing::copyBoardLink);
        Dom.onWindow("paste", event -> {
            if (!isInField(event)) {
                sharing.importText(Dom.pastedText(event));
            }
        });
        // On Linux the middle button pastes: in Chromium when it goes up, and in Firefox on its click.
        for (String type : new String[] {"mouseup", "auxclick"}) {
            Dom.onWindow(type, (MouseEvent event) -> {
                if (event.getButton() == MIDDLE && !isInField(event) && Dom.target(event, "a") == null) {
                    event.preventDefault();
                }
            });
        }
    }

    private static boolean isInField(Event event) {
        return Dom.target(event, "input[type=text], textarea") != null;
    }
}
