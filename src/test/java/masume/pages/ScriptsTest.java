package masume.pages;

import static org.assertj.core.api.Assertions.assertThatNoException;

import masume.testing.Pages;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Tells whoever adds a page what the browser tests will need, even on a machine that skips them. */
class ScriptsTest {
    @ParameterizedTest
    @MethodSource(Pages.PLAYABLE)
    void everyPageOfAPieceHasAScript(String page) {
        assertThatNoException().isThrownBy(() -> Pages.script(page));
    }
}
