package masume.blocks.presenter.controls;

import static org.assertj.core.api.Assertions.assertThat;

import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.page.FakeBrowser;
import masume.page.HeldKeys;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's idea of which keys are down, against all that a system can withhold. */
class KeyboardTest {
    private final FakeBrowser browser = new FakeBrowser();
    private final BlocksTab tab = new BlocksTab(browser, "blocks/?mode=zen&seed=1");

    /** A code, after any of "shift+", "ctrl+" and "meta+". */
    private HeldKeys.Stroke stroke(String keys) {
        return new HeldKeys.Stroke(
                keys.replaceAll(".*\\+", ""),
                tab.now(),
                keys.contains("shift+"),
                keys.contains("ctrl+"),
                keys.contains("meta+"));
    }

    private boolean down(String keys) {
        return tab.keyboard.press(stroke(keys), false, true);
    }

    private void up(String keys) {
        tab.keyboard.keys().release(stroke(keys));
    }

    private boolean slidesToTheLeftWall() {
        browser.pass(600);
        return tab.game.piece().x() == 0;
    }

    private void bind(Action action, int slot, String code) {
        tab.keys.await(action, slot);
        tab.keys.capture(code, "");
    }

    @Test
    void leftHeldThroughARestartMovesTheNewPiece() {
        tab.start();
        down("ArrowLeft");
        down("KeyR");
        assertThat(slidesToTheLeftWall()).isTrue();
    }

    @Test
    void leftPressedInAPauseOrADialogActsOnResuming() {
        tab.start().pause();
        tab.keyboard.press(stroke("ArrowLeft"), false, false);
        tab.resume();
        assertThat(slidesToTheLeftWall()).isTrue();
    }

    @Test
    void leftLetGoInAPauseDoesNot() {
        tab.start();
        down("ArrowLeft");
        tab.pause();
        up("ArrowLeft");
        tab.resume();
        assertThat(slidesToTheLeftWall()).isFalse();
    }

    @Test
    void lostFocusLetsGoAndARepeatShowsTheKeyToBeDownStill() {
        tab.start();
        down("ArrowLeft");
        new BlocksTab(browser, "blocks/");
        tab.resume();
        assertThat(slidesToTheLeftWall()).isFalse();
        tab.keyboard.press(stroke("ArrowLeft"), true, true);
        assertThat(slidesToTheLeftWall()).isTrue();
    }

    @Test
    void aRepeatIsNeverAPress() {
        tab.start().keyboard.press(stroke("Space"), true, true);
        assertThat(tab.pieces()).isZero();
    }

    @Test
    void commandLetsGoOfKeysWhoseReleaseAMacWouldWithhold() {
        tab.start();
        down("ArrowLeft");
        down("meta+MetaLeft");
        assertThat(down("meta+ArrowLeft")).isFalse();
        up("MetaLeft");
        assertThat(slidesToTheLeftWall()).isFalse();
    }

    @Test
    void oneReleaseEndsBothShiftKeysAsOnWindows() {
        bind(Action.LEFT, 1, "ShiftLeft");
        tab.start();
        down("shift+ShiftLeft");
        down("shift+ShiftRight");
        up("ShiftRight");
        assertThat(slidesToTheLeftWall()).isFalse();
    }

    @Test
    void anActionIsHeldUntilItsLastKeyGoesUp() {
        bind(Action.LEFT, 1, "KeyJ");
        tab.start();
        down("KeyJ");
        down("ArrowLeft");
        up("KeyJ");
        assertThat(slidesToTheLeftWall()).isTrue();
    }

    @Test
    void aKeyThatIsBoundAnewWhileDownLetsGoOfItsOldAction() {
        down("ArrowLeft");
        bind(Action.HOLD, 0, "ArrowLeft");
        up("ArrowLeft");
        tab.start();
        assertThat(slidesToTheLeftWall()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Space", "KeyC", "KeyR"})
    void anInstantSoftDropEndsWithItsPiece(String next) {
        tab.choose("blocks.soft-drop", "41");
        tab.start();
        down("ArrowDown");
        assertThat(tab.game.piece().y()).isZero();
        down(next);
        browser.pass(100);
        assertThat(tab.game.piece().y()).isGreaterThan(17);
    }

    @Test
    void controlIsTheBrowsersUnlessItIsBoundAndAGameRuns() {
        tab.start();
        assertThat(down("ctrl+KeyR")).isFalse();
        bind(Action.TURN_LEFT, 1, "ControlLeft");
        down("ctrl+ControlLeft");
        down("ctrl+ArrowLeft");
        assertThat(tab.game.piece().turns()).isEqualTo(3);
        assertThat(slidesToTheLeftWall()).isTrue();
        tab.pause();
        assertThat(down("ctrl+KeyR")).isFalse();
    }

    @Test
    void aBoundKeyIsKeptFromTheBrowserWhereItDoesNothing() {
        tab.start().press(BlocksPresenter::end);
        assertThat(down("ArrowDown")).isTrue();
        assertThat(down("F5")).isFalse();
    }
}
