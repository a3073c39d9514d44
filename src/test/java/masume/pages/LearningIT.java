package masume.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import masume.core.Rng;
import masume.mines.Grid;
import masume.mines.files.BoardFiles;
import masume.mines.files.Recordings;
import masume.mines.solver.Analysis;
import masume.mines.solver.generate.Exercise;
import masume.mines.solver.hint.Idea;
import masume.testing.Browser;
import masume.testing.InChromium;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The wiring of lessons, reviews and imports. */
class LearningIT extends InChromium {
    @TempDir
    Path folder;

    private Browser pick(byte[] file) throws IOException {
        browser.find("#import")
                .sendKeys(
                        Files.write(Files.createTempFile(folder, "", ""), file).toString());
        return browser;
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void aReplayIsHandedOverReviewedAndTriedAsAPuzzle(String engine) throws IOException {
        open("mines/?engine=" + engine).click("[data-opens=boards]");
        pick(Recordings.samples().get("EVF 4")).awaitState("review");
        open("learn/?engine=" + engine);
        pick(Recordings.samples().get("RMV 1")).awaitState("review");
        assertThat(browser.text("#stat-time")).isEqualTo("70.23");
        assertThat(browser.text("#stat-3bv"))
                .isEqualTo("" + BoardFiles.readText(Recordings.BOARD).threeBv());

        browser.click("#next-wasted").awaitText("#advice", "Wasted click");
        browser.press(Keys.ARROW_LEFT).awaitText("#where", "Move 3 of 7");
        browser.click("#try-moment").awaitState("asking").driver.navigate().back();
        browser.awaitState("review").await("document.querySelectorAll('td.open').length === 1");
        assertThat(browser.count("td.flag, td[data-hint=played]")).isEqualTo(2);
    }

    @Test
    void aFileMayHaveEightMegabytes() throws IOException {
        String game = new String(Recordings.samples().get("RAWVF"), StandardCharsets.UTF_8);
        String moves = "0.000 mv 1 1 (3 3)\n".repeat(8 * 1024 * 1024 / 19 - 100);
        open("learn/");
        pick(game.replace("Events:\n", moves + moves).getBytes(StandardCharsets.UTF_8))
                .awaitText(".notice", "8192 KB");
        pick(game.replace("Events:\n", moves).getBytes(StandardCharsets.UTF_8)).awaitState("review");
        assertThat(browser.count(".notice")).isZero();
    }

    @Test
    void aPositionIsDroppedOnThePageAndAnalysed() {
        open("learn/").js("""
                const files = new DataTransfer();
                files.items.add(new File(['5x2x2\\nHHHHH\\n11211'], 'a.mine'));
                document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: files, bubbles: true, cancelable: true}));
                """);
        browser.awaitState("analysis").click(Pages.cell(1, 0)).awaitText("#advice", "striped cell is a mine");
        assertThat(browser.count("#board td[data-hint=number], #board td[data-hint=second]"))
                .isEqualTo(2);
    }

    @Test
    void aNudgeAndAHintLeadToALessonThatKeepsItsProgress() {
        open("mines/" + Pages.board("*..*/.**./..../...."))
                .click(Pages.cell(0, 3))
                .press("n")
                .awaitText("#advice", "Look at");
        assertThat(browser.count("td.hide[data-hint]")).isZero();
        browser.click("#hint").awaitText("#advice", "Lesson: 1-2-2-1");
        inNewTab(() -> browser.click("#advice button")).awaitState("asking");
        assertThat(browser.text("#lesson-name")).isEqualTo("1-2-2-1");

        var exercise = new Exercise(Idea.ONE_TWO, new Rng(Rng.seedOf("1")));
        exercise.finish();
        var analysis = new Analysis(exercise.position());
        analysis.finish();
        Grid grid = exercise.position().grid();
        int mine = IntStream.of(grid.cells())
                .filter(cell -> analysis.isMine(cell) && !exercise.position().isFlagged(cell))
                .findFirst()
                .orElseThrow();
        open("learn/?seed=1#lesson=one-two")
                .awaitState("asking")
                .click(Pages.cell(grid.x(mine), grid.y(mine)))
                .awaitState("right");
        assertThat(open("learn/").count("#lessons [data-idea=one-two] .done")).isOne();
    }

    @Test
    void anEndingLeadsToItsReviewWhichFitsAPhone() {
        browser.resize(360, 640, true);
        open("mines/" + Pages.board("*..*/.**./..../...."))
                .click(Pages.cell(0, 3))
                .click(Pages.cell(0, 0))
                .awaitState("lose");
        inNewTab(() -> browser.click("#review")).awaitState("review");
        browser.resize(360, 640, true);

        assertThat(browser.text("#advice")).startsWith("Needless guess.");
        assertThat(browser.number("advice.getBoundingClientRect().bottom")).isLessThan(640);
        assertThat(browser.number("document.documentElement.scrollWidth")).isEqualTo(360);
    }
}
