package masume.page.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.about.presenter.AboutTab;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import org.junit.jupiter.api.Test;

class EditorTest {
    private final FakeBrowser browser = new FakeBrowser();

    private static final class Tab extends FakePage {
        final FakeEditorPanel panel = new FakeEditorPanel(this);
        final Editor editor;

        Tab(FakeBrowser browser) {
            super(browser, "studio/");
            editor = new Editor(environment, panel, "film", "film", "example", text -> {});
            editor.setOpen(true);
        }

        Tab type(String text) {
            act(() -> editor.type(text));
            return this;
        }

        Tab replace(String text) {
            act(() -> editor.replace(text));
            return this;
        }

        String undo() {
            act(editor::undo);
            return panel.source;
        }

        Tab reload() {
            close();
            return new Tab(browser);
        }
    }

    @Test
    void typingIsUndoneFromPauseToPauseAndCanBeRedone() {
        var tab = new Tab(browser).type("a").type("ab");
        browser.pass(1500);
        tab.type("abc").type("abcd");

        assertThat(List.of(tab.undo(), tab.undo())).containsExactly("ab", "example");
        assertThat(tab.panel.canUndo).isFalse();
        tab.act(tab.editor::redo);
        assertThat(tab.panel.source).isEqualTo("ab");
        assertThat(tab.type("other").panel.canRedo).isFalse();
    }

    @Test
    void aLookStoresNothingAndAChangeOutlastsAReload() {
        var tab = new Tab(browser);
        assertThat(browser.storage).isEmpty();

        assertThat(tab.type("mine").reload().panel.source).isEqualTo("mine");
    }

    @Test
    void aDraftThatAnotherWorkHasReplacedComesBackEvenAfterAReload() {
        var tab = new Tab(browser).type("mine").replace("a friend's");
        assertThat(tab.notices.text()).contains("Undo brings the earlier one back");

        assertThat(tab.reload().undo()).isEqualTo("mine");
    }

    @Test
    void lookingThroughSeveralWorksDoesNotPushOnesOwnOut() {
        var tab = new Tab(browser).type("mine").replace("one sample").reload().replace("another");

        assertThat(tab.reload().undo()).isEqualTo("mine");
    }

    @Test
    void aSecondTabFollowsAndCanUndoThat() {
        var first = new Tab(browser).type("one");
        var second = new Tab(browser).type("two");

        first.turnTo();

        assertThat(first.panel.source).isEqualTo("two");
        assertThat(first.undo()).isEqualTo("one");
        assertThat(second.panel.source).isEqualTo("one");
    }

    @Test
    void aDraftThatIsTypedOverInAnotherTabComesBackAfterAReload() {
        var first = new Tab(browser).type("a film of some length");
        new Tab(browser).type("b").type("brief").close();

        assertThat(first.reload().undo()).isEqualTo("a film of some length");
    }

    @Test
    void aHugePasteDoesNotTakeTheRoomOfSavedGames() {
        assertThat(new Tab(browser).type("mine").type("x".repeat(200_000)).reload().panel.source)
                .isEqualTo("mine");
    }

    @Test
    void aDraftThatAnImportDisplacesComesBackByUndo() {
        var elsewhere = new FakeBrowser(2);
        new Tab(elsewhere).type("older").replace("theirs").close();
        String file = new AboutTab(elsewhere).export();
        new Tab(browser).type("mine").close();

        new AboutTab(browser).importFile(file).importFile(file);

        var tab = new Tab(browser);
        assertThat(List.of(tab.panel.source, tab.undo())).containsExactly("theirs", "mine");
    }
}
