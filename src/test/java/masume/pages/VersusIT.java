package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Players;
import masume.testing.InChromium;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

class VersusIT extends InChromium {
    @Test
    void aMatchAgainstTheBotIsSharedAndWatched() {
        open("blocks/?lang=en").click("a[href*=versus]").await("document.documentElement.dataset.page === 'versus'");
        browser.started().click("[name='versus.bot'][value='5']").awaitText("#rival-side", "Bot 5");
        browser.click("#start")
                .awaitState("playing")
                .await("document.querySelector('#rival-side [data-part=speed]').textContent > 0");
        browser.dropPiecesUntilOver().awaitText("#headline", "You lose the round");
        browser.reload().awaitState("over").press("r").awaitState("playing").dropPiecesUntilOver();
        browser.awaitText("#headline", "You lose the match");
        String link = browser.sharedLink(() -> browser.clickUnderMore("#share"));
        browser.keepReplaysOpen()
                .open(host.url("about/"))
                .open(link)
                .awaitState("replay")
                .press(Keys.ESCAPE)
                .awaitState("over");
        assertThat(browser.text("#headline")).isEqualTo("0 to 2");
    }

    @Test
    void aSprintsReplayOffersARace() {
        String sprint =
                Players.clumsy(new Setup(Mode.SPRINT, 1, 1), 600_000).replay().encode();
        open("blocks/?lang=en#replay=" + sprint)
                .awaitState("replay")
                .click("#race-replay")
                .await("document.body.dataset.rival === 'race'");
        browser.click("#start")
                .awaitState("playing")
                .await("document.querySelector('#rival-side [data-part=speed]').textContent > 0");
        browser.dropPiecesUntilOver().awaitText("#headline", "You lose the race");
    }

    @Test
    void theControlsOfModernPlayAreThereBeforeTheCodeStarts() {
        String hiddenInTheMarkup = """
                return fetch(location.href).then(response => response.text()).then(html =>
                    [...new DOMParser().parseFromString(html, 'text/html').querySelectorAll('[data-needs][hidden]')]
                        .map(control => control.dataset.needs))""";
        assertThat(open("versus/").<List<String>>js(hiddenInTheMarkup)).containsExactly("undo");
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "640, 280"})
    void onAPhoneThePlayersFieldIsAsLargeAsWhenAlone(int width, int height) {
        browser.resize(width, height, true);
        double alone = open("blocks/?mode=sprint").number("board.offsetHeight");
        assertThat(open("versus/").number("board.offsetHeight")).isEqualTo(alone);
        assertThat(browser.number("rival.offsetHeight")).isBetween(100.0, alone / 2);
        assertThat(browser.number("document.querySelector('.pad div').getBoundingClientRect().bottom"))
                .isLessThanOrEqualTo(height);
    }

    @Test
    void theRivalsFieldCoversNothingAtAnySize() {
        open("versus/?lang=en");
        for (int[] size : new int[][] {{320, 568}, {412, 915}, {600, 600}, {768, 1024}, {760, 520}, {1920, 1080}}) {
            browser.resize(size[0], size[1], size[0] < 500);
            assertThat(browser.<Boolean>js("""
       const [own, rival] = ['.right .bill', '#rival-side'].map(it => document.querySelector(it).getBoundingClientRect());
       return rival.right <= innerWidth && (own.bottom <= rival.top || own.right <= rival.left)""")).as("%d×%d", size[0], size[1]).isTrue();
        }
    }
}
