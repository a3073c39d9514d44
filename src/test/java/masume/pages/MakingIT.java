package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Players;
import masume.film.script.PackedScript;
import masume.testing.Eventually;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The wiring of the three editors, and of the ways into them. */
class MakingIT extends InChromium {
    private String source() {
        return browser.js("return document.getElementById('source').value");
    }

    private void undoByKey() {
        browser.actions()
                .keyDown(Keys.CONTROL)
                .sendKeys("z")
                .keyUp(Keys.CONTROL)
                .perform();
    }

    @Test
    void aPuzzleIsDrawnByFingerAndKeysAndItsWordsStayText() {
        browser.resize(360, 640, true);
        open("learn/").click("#make").awaitState("editing").await("document.activeElement.id === 'question'");
        browser.type("#source", "<b>Where?</b>\n? ? ?").js("scrollTo(0, 0)");
        browser.tap(browser.middle(Pages.cell(1, 0)));
        Eventually.passes(() -> assertThat(source()).endsWith("? 1 ?"));
        browser.js("board.querySelector('[tabindex=\"0\"]').focus()");
        browser.press(Keys.ARROW_LEFT, "f", Keys.ARROW_RIGHT, "8");
        undoByKey();
        assertThat(source()).endsWith("F 1 ?");

        String link = browser.reload().copied(() -> browser.click("#copy-link"));
        browser.open(link).awaitState("asking").click(Pages.cell(2, 0)).awaitState("right");

        assertThat(browser.text("#question")).isEqualTo("<b>Where?</b>");
        assertThat(browser.count("#board td")).as("cells, with the ring").isEqualTo(15);
        browser.driver.navigate().back();
        browser.awaitState("editing");
    }

    @Test
    void aDrillIsPaintedByAStrokeAndKeysAndComesBackAsAFumen() {
        browser.resize(1280, 800, true);
        open("drill/#edit").type("#source", "goal: pc\nqueue: I");
        int[] middle = browser.middle("#board");
        int cell = (int) browser.number("board.offsetWidth") / 10;
        browser.swipe(new int[] {middle[0] - cell * 9 / 2, middle[1] + cell * 19 / 2}, 2 * cell, 0);
        browser.js("well.focus()");
        browser.press(Keys.ARROW_RIGHT.toString().repeat(5), "l", Keys.ARROW_RIGHT, "l", Keys.ARROW_RIGHT, " ");
        assertThat(source()).endsWith("\nXXX....LLX");

        browser.click("#try").press(" ").awaitState("solved").click("#keep").awaitText("#status", "reaches the goal");
        String fumen = browser.copied(() -> browser.click("#copy-fumen"));
        browser.click("#to-menu")
                .type("#pasted", "https://fumen.example/?" + fumen + Keys.ENTER)
                .awaitState("ready");

        assertThat(browser.click("#show-pages").text("#page")).isEqualTo("1 / 1");
    }

    @Test
    void aDrillsFieldsAndPageButtonsRewriteItsText() {
        open("drill/#edit").type("#source", "X.........").click("#add-page");
        browser.type("#draft-comment", "two words")
                .type("#draft-title", "A title")
                .type("#draft-queue", "sl")
                .click("#page-earlier")
                .click("#mirror");

        assertThat(source())
                .isEqualTo("title: A title\ngoal: none\nqueue: ZJ\nhold: \n\npage: two words\n.........X\n\npage: ");
        assertThat(browser.<String>js("return document.getElementById('draft-queue').value"))
                .isEqualTo("ZJ");
        assertThat(browser.click("#undo-edit")
                        .click("#undo-edit")
                        .click("#undo-edit")
                        .<String>js("return source.value"))
                .contains("A title\ngoal: none\nqueue: \n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"drill/", "learn/"})
    void eachButtonOfAMenuHasItsFigureInTheThemesColours(String page) {
        open(page + "?theme=dark#edit").click("#to-menu").awaitState("menu");

        assertThat(browser.count(".examples svg"))
                .isEqualTo(browser.count(".examples:not(#days) button"))
                .isPositive();
        assertThat(browser.<List<String>>js(
                        "return [...document.querySelectorAll('.examples path')].map(it => it.outerHTML.match(/--[\\w-]+/)[0])"
                                + ".filter(name => !getComputedStyle(document.body).getPropertyValue(name))"))
                .as("colours that the page lacks")
                .isEmpty();
    }

    @Test
    void aFilmGoesFromTheStudioToTheAddressBarAndSurvivesAReload() {
        open("studio/").type("#source", "title: <i>Mine</i>\none\n");
        browser.find("#palette button").sendKeys(Keys.ARROW_DOWN, Keys.ARROW_RIGHT, Keys.ENTER);
        browser.click("#try");
        browser.await("location.hash === '#one'");
        // The driver's own reload waits for ever on a page that is writing its hash.
        browser.js("window.before = true; location.reload()");
        browser.await("!window.before && decodeURIComponent(location.hash) === '#🌾'");

        assertThat(browser.text("#title")).isEqualTo("<i>Mine</i>");
        assertThat(browser.text("p.visitors")).contains("not the game site's own");
        assertThat(browser.copied(() -> browser.click("#copy-link")))
                .endsWith("#film=" + PackedScript.pack("title: <i>Mine</i>\none\n🌾"));
    }

    @Test
    void aMomentOfEitherGameOpensToBePractised() {
        open("mines/?level=expert&seed=2").click(Pages.cell(8, 8));
        int open = browser.count("td.open");
        inNewTab(() -> browser.clickUnderMore("[data-opens=files]").click("dialog .make-puzzle"))
                .awaitState("asking");
        assertThat(browser.count("td.open")).isEqualTo(open);

        open("blocks/#replay="
                        + Players.clumsy(new Setup(Mode.ZEN, 1, 1), 600_000)
                                .replay()
                                .encode())
                .awaitState("replay");
        inNewTab(() -> browser.click("#use-moment")).awaitState("ready");
        assertThat(browser.driver.getCurrentUrl()).contains("drill/index.html#text=");
    }

    @Test
    void aReplayLeadsToItsReview() {
        open("blocks/#replay="
                        + Players.clumsy(new Setup(Mode.ZEN, 1, 1), 60_000)
                                .replay()
                                .encode())
                .awaitState("replay");

        browser.click("#review-replay").awaitState("review");

        assertThat(browser.count("#lanes path")).isPositive();
    }

    @Test
    void aRateIsCountedAndItsFailingQueuesAreDrawn() {
        open("drill/?lang=en#edit");
        browser.js(
                "source.value = arguments[0]; source.dispatchEvent(new InputEvent('input', {inputType: 'insertFromPaste'}))",
                "queue: [^T]p4\nXX......XX\nXX......XX");
        browser.click("#rate").awaitText("#rate-result", "72 of 360 (20.00%)");

        browser.click("[value=failing]").click("#rate-after").awaitText("#rate-page", "2 / 288");

        assertThat(browser.count("#rate-figure svg")).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"learn/#edit", "drill/#edit", "studio/"})
    void anImesWordIsUndoneWholeAndTheCaretStaysInPlace(String editor) {
        open(editor).type("#source", "title: ab");
        for (boolean byButton : new boolean[] {false, true}) {
            browser.press(Keys.END, Keys.ARROW_LEFT);
            for (String candidate : List.of("ねこ", "根子", "猫")) {
                browser.cdp(
                        "Input.imeSetComposition",
                        Map.of(
                                "text",
                                candidate,
                                "selectionStart",
                                candidate.length(),
                                "selectionEnd",
                                candidate.length()));
            }
            browser.cdp("Input.insertText", Map.of("text", "猫"));
            assertThat(source()).isEqualTo("title: a猫b");
            if (byButton) {
                browser.click("#undo-edit");
            } else {
                undoByKey();
            }
            assertThat(source()).isEqualTo("title: ab");
            assertThat(browser.number("source.selectionStart")).isEqualTo("title: a".length());
        }
    }

    @Test
    void aTextThatIsPastedOverAnotherLeavesItAmongTheWorksAndUndoGoesOnAfterAReload() {
        open("studio/").type("#source", "title: One\n1").js("source.select()");
        browser.cdp("Input.insertText", Map.of("text", "title: Two\n2"));
        browser.press("23").js("source.setSelectionRange(1, 14)");
        browser.press(Keys.BACK_SPACE).reload().click("#undo-edit");
        assertThat(source()).isEqualTo("title: Two\n223");
        assertThat(browser.text("#works")).contains("One", "Two").containsPattern("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d");
        browser.click("#source");
        undoByKey();
        assertThat(source()).isEqualTo("title: Two\n2");
        browser.click("#works .work:not([aria-current])");
        assertThat(source()).isEqualTo("title: One\n1");
    }
}
