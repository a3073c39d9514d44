package masume.blocks.presenter.drill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.presenter.controls.Action;
import masume.page.FakeBrowser;
import org.junit.jupiter.api.Test;

class PageEditingTest {
    private static final String HEAD = "goal: none/queue: /hold: /";

    private final FakeBrowser browser = new FakeBrowser();
    private final DrillTab tab = new DrillTab(browser, "drill/#edit").type("X.........");

    private String after(Consumer<DrillEditor> edit) {
        return tab.press(page -> edit.accept(page.editor()))
                .presenter
                .editor()
                .text()
                .text()
                .replace('\n', '/');
    }

    @Test
    void pagesAreAddedPaintedMovedAndRemoved() {
        after(DrillEditor::addPage);
        after(editor -> editor.type(1, 0, 's'));
        assertThat(after(editor -> editor.setComment("二枚目 ")))
                .isEqualTo(HEAD + "/page: /X.........//page: 二枚目/XS........");
        assertThat(tab.pager).isEqualTo("2 / 2");

        assertThat(after(editor -> editor.movePage(-1))).isEqualTo(HEAD + "/page: 二枚目/XS........//page: /X.........");
        assertThat(tab.diagram.words()).isEqualTo("二枚目");

        assertThat(after(DrillEditor::removePage)).isEqualTo(HEAD + "X.........");
    }

    @Test
    void aStrokeCarriesOnIntoThePagesThatGoOnFromIt() {
        tab.type("page: a/piece: O0@1,1/page: b/page: c/.........X");

        assertThat(after(editor -> editor.type(5, 0, 'x')))
                .isEqualTo(HEAD + "/page: a/.....X..../piece: O0@1,1//page: b//page: c/.........X");
    }

    @Test
    void theTitleAndThePiecesAreSetWithoutTheText() {
        after(editor -> editor.setTitle("XXXX.XXXXX"));
        assertThat(after(editor -> editor.setPieces("ｔ, s", "j")))
                .isEqualTo("title: XXXX.XXXXX/goal: none/queue: TS/hold: J/X.........");

        assertThat(after(editor -> editor.setPieces("TQ", ""))).contains("queue: TS/hold: J");
        assertThat(tab.fieldsRefused).isTrue();
        assertThat(after(DrillEditor::mirror)).endsWith("queue: TZ/hold: L/.........X");
    }

    @Test
    void aFumenTooLongForATextStaysAsItIs() {
        String fumen = "v115@" + "vhAAgH".repeat(5000);
        tab.type(fumen);

        assertThat(after(DrillEditor::addPage)).isEqualTo(fumen);
        assertThat(tab.pager).isEqualTo("1 / 5000");
        assertThat(tab.notices.text()).contains("more than 32000 characters");
    }

    @Test
    void keepingASolutionLeavesThePagesAmongTheWorks() {
        tab.type("queue: O/page: One/page: Two")
                .press(page -> page.route().tryDraft())
                .tap(Action.HARD_DROP)
                .press(DrillPresenter::keepSolution);

        assertThat(after(editor -> {})).endsWith("solution: O0@5,1");
        assertThat(tab.panel.titles()).hasSize(2);
    }

    @Test
    void whatIsTypedIntoAFieldIsOneStepEvenIfItsFirstKeyChangesNothing() {
        String mirrored = after(DrillEditor::mirror);
        after(DrillEditor::enterField);
        for (String typed : List.of(" ", " a", " ab")) {
            after(editor -> editor.setTitle(typed));
        }

        assertThat(after(editor -> editor.text().undo())).isEqualTo(mirrored);
    }
}
