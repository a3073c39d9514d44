package masume.page.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.about.presenter.AboutTab;
import masume.page.FakeBrowser;
import masume.page.editor.Editor.Typing;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;

class EditorTest {
    private static final String A = "title: A\none";
    private static final String B = "title: B\none";

    private final FakeBrowser browser = new FakeBrowser();

    private EditorTab tab() {
        return new EditorTab(browser);
    }

    @Test
    void typingIsUndoneFromPauseToPauseAndCanBeRedone() {
        EditorTab tab = tab().type("a").type("ab");
        browser.pass(1500);
        tab.type("abc").type("abcd");
        assertThat(List.of(tab.undo(), tab.undo())).containsExactly("ab", "example");
        assertThat(tab.panel.canUndo).isFalse();
        assertThat(tab.redo()).isEqualTo("ab");
        assertThat(tab.type("other").panel.canRedo).isFalse();
    }

    @Test
    void aLookStoresNothingAndAChangeOutlastsAReload() {
        EditorTab tab = tab().reload();
        assertThat(browser.storage).isEmpty();
        assertThat(tab.type("mine").reload().panel.source).isEqualTo("mine");
    }

    @Test
    void aSampleIsInSightAfterAReloadButNoWorkUntilItIsChanged() {
        EditorTab tab = tab().write(A).open("a sample");
        assertThat(tab.notices.text()).isEqualTo("“A” stays among your works.");
        tab = tab.reload();
        assertThat(tab.panel.source).isEqualTo("a sample");
        assertThat(tab.panel.titles()).containsExactly("A");
    }

    @Test
    void whatIsUndoneAfterAReloadCanBeRedoneAfterAnother() {
        EditorTab tab =
                tab().write(A).open("title: S").write("title: B").write(B).reload();
        tab.undo();
        tab = tab.reload();
        assertThat(tab.panel.titles()).containsExactlyInAnyOrder("A", "B");
        assertThat(tab.redo()).isEqualTo(B);
    }

    @Test
    void undoingAllOfAWorkLeavesItOnTheShelf() {
        EditorTab tab = tab().write(A).open("title: S").write(B);
        assertThat(List.of(tab.undo(), tab.undo())).containsExactly("title: S", A);
        assertThat(tab.write(A + "!").reload().texts()).containsExactlyInAnyOrder(A + "!", B);
    }

    @Test
    void aTextThatIsPastedOverAnotherIsAWorkOfItsOwn() {
        assertThat(tab().write(A).type(B, Typing.OVER_ALL).reload().texts()).containsExactlyInAnyOrder(A, B);
    }

    @Test
    void oneThatOnlyAddsToItIsTheSameWork() {
        assertThat(tab().write(A).type(A + "!", Typing.OVER_ALL).texts()).containsExactly(A + "!");
    }

    @Test
    void clearingTheBoxAndBeginningAnewKeepsTheOldText() {
        assertThat(tab().write(A)
                        .type("", Typing.OVER_ALL)
                        .type("b")
                        .type(B)
                        .reload()
                        .texts())
                .containsExactlyInAnyOrder(A, B);
    }

    @Test
    void anyNumberOfChangedSamplesPushesNothingOut() {
        EditorTab tab = tab().write(A)
                .open("one")
                .write("one ")
                .open("two")
                .write("two ")
                .open("three");
        assertThat(tab.reload().texts()).containsExactlyInAnyOrder(A, "one ", "two ");
    }

    @Test
    void onesOwnLinkLeadsBackToItsWork() {
        assertThat(tab().write(A).open("a sample").open(A).write(A + "!").texts())
                .containsExactly(A + "!");
    }

    @Test
    void aComposedWordIsOneStepHoweverSlowlyItComes() {
        EditorTab tab = tab().type("a").type("aね", Typing.STEP);
        for (String candidate : List.of("aねこ", "a根子", "a猫")) {
            browser.pass(3000);
            tab.type(candidate, Typing.COMPOSING);
        }
        assertThat(tab.undo()).isEqualTo("a");
    }

    @Test
    void theTextBoxsOwnUndoIsNoNewChange() {
        EditorTab tab = tab().write("a").write("a b").write("a b c").type("a", Typing.UNDO);
        assertThat(List.of(tab.redo(), tab.redo())).containsExactly("a b", "a b c");
        tab.type("a b ", Typing.UNDO);
        assertThat(List.of(tab.undo(), tab.redo(), tab.redo())).containsExactly("a b", "a b ", "a b c");
    }

    @Test
    void theTextBoxsOwnUndoOfAPasteOverAllLeavesBothWorks() {
        EditorTab tab =
                tab().write(A).type(B, Typing.OVER_ALL).type(A, Typing.UNDO).write(A + "!");
        assertThat(tab.texts()).containsExactlyInAnyOrder(A + "!", B);
    }

    @Test
    void aDeletionCanBeUndoneAtOnceAndForThirtyDays() {
        EditorTab tab = tab().write(A).open("a sample").write(B).delete("B");
        assertThat(tab.panel.source).isEqualTo(A);
        tab.takeOffer();
        assertThat(tab.panel.source).isEqualTo(B);
        tab.delete("B").delete("A").close();
        browser.sleep(29L * FakeBrowser.DAY_MILLIS);
        tab = tab();
        assertThat(tab.panel.titles()).isEmpty();
        tab.restore("A").close();
        browser.sleep(2L * FakeBrowser.DAY_MILLIS);
        assertThat(tab().panel.shelf).extracting(ShelfPresenter.Entry::title).containsExactly("A");
    }

    @Test
    void aSecondTabFollowsTheSameWorkButNotToAnother() {
        EditorTab first = tab().write("one");
        EditorTab second = tab().write("two").open("a sample").write(B);
        first.turnTo();
        assertThat(first.panel.source).isEqualTo("two");
        assertThat(first.undo()).isEqualTo("one");
        assertThat(second.reload().panel.source).isEqualTo(B);
    }

    @Test
    void twoWindowsThatWriteBeforeEitherHearsOfTheOtherMakeTwoWorks() {
        EditorTab first = tab().write("one");
        first.inOwnWindow = true;
        browser.withholdsStorageEvents = true;
        tab().write(B);
        assertThat(first.write(A).reload().texts()).containsExactlyInAnyOrder(A, B);
    }

    @Test
    void aHugePasteDoesNotTakeTheRoomOfSavedGames() {
        assertThat(tab().write("mine").write("x".repeat(300_000)).reload().panel.source)
                .isEqualTo("mine");
    }

    @Test
    void aLongHistoryIsCutButNeverAtItsEnd() {
        EditorTab tab = tab();
        for (int step = 1; step <= 100; step++) {
            tab.write("x".repeat(1000) + step);
        }
        for (int step = 0; step < 60; step++) {
            tab.undo();
        }
        assertThat(String.join("", browser.storage.values())).hasSizeLessThan(25_000);
        tab = tab.reload();
        assertThat(tab.panel.source).endsWith("x40");
        while (tab.panel.canRedo) {
            tab.redo();
        }
        assertThat(tab.panel.source).endsWith("x100");
    }

    @Test
    void anImportBringsEveryWorkAndTakesNone() {
        var elsewhere = new FakeBrowser(2);
        new EditorTab(elsewhere).write(A).open("a sample").close();
        String file = new AboutTab(elsewhere).export();
        tab().write(B).open("another").close();
        new AboutTab(browser).importFile(file);
        tab().close();
        new AboutTab(browser).importFile(file);
        assertThat(tab().texts()).containsExactlyInAnyOrder(A, B);
    }

    @Test
    void ofTwoCopiesOfAWorkTheLaterStaysAndIfBothHaveChangedBothDo() {
        var elsewhere = new FakeBrowser(2);
        EditorTab here = tab().write(A);
        String first = new AboutTab(browser).export();
        new AboutTab(elsewhere).importFile(first);
        EditorTab there = new EditorTab(elsewhere).write(A + "!");
        new AboutTab(browser).importFile(new AboutTab(elsewhere).export()).importFile(first);
        assertThat(here.texts()).containsExactly(A + "!");
        here.write(A + "! here");
        there.write(A + "! there");
        String file = new AboutTab(elsewhere).export();
        new AboutTab(browser).importFile(file).importFile(file);
        assertThat(here.texts()).containsExactlyInAnyOrder(A + "! here", A + "! there");
    }

    @Test
    void aReleasedDraftStaysWhereItIsUntilThereIsRoomForItsWork() {
        browser.storage.put("masume.draft.film", "1:+" + A);
        browser.fillStorage();
        tab().close();
        browser.freeStorage();
        assertThat(tab().texts()).containsExactly(A);
        assertThat(browser.storage).doesNotContainKey("masume.draft.film");
    }

    @Test
    void versionOneOpensWithItsHistory() {
        browser.storage.putAll(Fixtures.entries("works-1.tsv"));
        EditorTab tab = tab();
        assertThat(tab.panel.shelf)
                .extracting(it -> it.title() + " " + it.deleted())
                .containsExactly("Gone true", "猫 false");
        assertThat(List.of(tab.panel.source, tab.undo(), tab.redo(), tab.redo()))
                .containsExactly("title: 猫\n🐈", "title: 猫", "title: 猫\n🐈", "title: 猫\n🐈・");
    }
}
