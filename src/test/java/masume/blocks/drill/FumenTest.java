package masume.blocks.drill;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Start;
import masume.testing.Fixtures;
import masume.testing.Typings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every fumen here was encoded by the npm package tetris-fumen 1.1.3, and the table holds what that decodes. */
class FumenTest {
    private static final String QUIZ = "v115@HhD8FeC8CeH8AeE8JeAgWXAFLDmClcJSAVDVSAVG88?AYe88A5sDCA";
    private static final String THREE_PAGES =
            "v115@vhCRQYSAl/m9BQoDfEWbdzBlvFLBF4AAATpQSAl/m9?B4EEfEWbdzBlvFLBF4AAAVyB";

    private static List<DiagramPage> pages(String fumen) {
        return new FumenReader(PastedFumen.in(fumen)).pages();
    }

    private static String picture(Field field) {
        var rows = new StringJoiner("/").setEmptyValue("-");
        for (int y = Math.min(Drill.ROWS, field.height()) - 1; y >= 0; y--) {
            var row = new StringBuilder();
            for (int x = 0; x < Field.WIDTH; x++) {
                row.append(".IOTSZJLX".charAt(field.tile(x, y).ordinal()));
            }
            rows.add(row);
        }
        return rows.toString();
    }

    private static List<String> describe(DiagramPage page) {
        Piece piece = page.piece();
        var cells = new StringBuilder(piece == null ? "-" : piece.shape().name());
        for (int i = 0; piece != null && i < 16; i++) {
            cells.append(piece.form().has(i % 4, i / 4) ? " " + (piece.x() + i % 4) + "," + (piece.y() + i / 4) : "");
        }
        return List.of(picture(page.field()), cells.toString(), page.comment().isEmpty() ? "-" : page.comment());
    }

    @Test
    void fieldsPiecesAndCommentsAreReadAsThePackageReadsThemAndSurviveBeingWritten() {
        List<DiagramPage> read = null;
        for (String[] row : Fixtures.table("fumen-115.tsv")) {
            read = row[1].equals("1") ? pages(row[0]) : read;
            int page = Integer.parseInt(row[1]) - 1;
            assertThat(describe(read.get(page))).containsExactly(row[2], row[3], row[4]);
            assertThat(describe(pages("v115@" + FumenWriter.digitsOf(read)).get(page)))
                    .containsExactly(row[2], row[3], row[4]);
        }
    }

    @Test
    void aDrillIsWrittenAsThePackageWouldWriteIt() {
        String text = "title: 屋根\ngoal: tsd\nqueue: T\nhold: \nXXXX......\nXXX...XXXX\nXXXX.XXXXX\nsolution: T2@4,1";
        String fumen =
                "v115@HhD8FeC8CeH8AeE8JeFLY5AFLDmClcJSAVDEHBEooR?BUoAVBl8ESA1QvEBCYPNB4swRASoDHBCbLeDs4CwBFbEcET?3EHBkAAAA";

        assertThat(Fumen.write(DrillText.read(text))).isEqualTo(fumen.replace("?", ""));
        assertThat(DrillWriter.write(Fumen.readEither(fumen))).isEqualTo(text);
    }

    @Test
    void aLongRunOfUnchangedFieldsIsCountedInParts() {
        String digits = "vh/AgH" + "AAA".repeat(63) + "vhF" + "AAA".repeat(6);

        assertThat(pages("v115@" + digits)).hasSize(70);
        assertThat(FumenWriter.digitsOf(pages("v115@" + digits))).isEqualTo(digits);
    }

    @Test
    void aQuizGivesTheQueueAndTheHoldOnWhicheverPageItStarts() {
        Start start = Fumen.readEither(QUIZ).start();
        assertThat(start.held()).isEqualTo(Shape.I);
        assertThat(start.queue()).containsExactly(Shape.T, Shape.S, Shape.Z);

        Drill later = Fumen.readEither(
                "v115@HhD8FeC8CeH8AeE8JeAgWYAlvs2AWJEfETovRBlvs2?A4pDfET4hzBvhBynQVAFLDmClcJSAVDEHBEooRBMoAVB0AA?AAFrB");
        assertThat(DrillWriter.write(later.solvedBy(later.solution())))
                .contains("title: はじめに", "queue: LT", "solution: L0@7,3 T2@4,1");
    }

    @Test
    void withoutAQuizThePagesPiecesAreTheQueue() {
        Drill drill = Fumen.readEither(THREE_PAGES);

        assertThat(drill.pages()).extracting(DiagramPage::comment).containsExactly("一手目", "二手目", "二手目");
        assertThat(drill.startAt(1).queue()).containsExactly(Shape.O, Shape.T);
        assertThat(picture(drill.startAt(1).field())).isEqualTo("...IIII...");
    }

    @Test
    void itIsFoundInALinkAndHoweverItWasPasted() {
        var pasted = new ArrayList<>(Typings.of(QUIZ.replace("?", "?\n")));
        pasted.add("https://fumen.example/?" + QUIZ + "#english.js");
        pasted.add("https://fumen.example/#?d=" + QUIZ.replace("@", "%40").replace("?", "%3F") + "&lng=ja");
        pasted.add("Look:\n[this one](https://fumen.example/?" + QUIZ.replace("v115", "m115") + ") is hard");
        pasted.add(QUIZ.replace("v115", "D115"));

        assertThat(pasted).allSatisfy(text -> assertThat(Fumen.foundIn(text)).isEqualTo(QUIZ.replace("?", "")));
    }

    @Test
    void aRefusalNamesTheLineAndThePage() {
        assertRefused(
                "drill.bad.fumen",
                () -> Fumen.readEither("\n" + THREE_PAGES.substring(0, THREE_PAGES.length() - 1)),
                2,
                3);
        assertRefused("drill.bad.version", () -> Fumen.readEither("v105@7eEfA4G"), 1, 105);
        assertThat(pages("v115@" + "vhAAgH".repeat(5000))).hasSize(5000);
        assertRefused("drill.bad.pages", () -> Fumen.readEither("v115@" + "vhAAgH".repeat(5001)), 1, 5000);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "「%s」",
                "%s what next?",
                "Try %s.",
                "%s\nThanks in advance",
                "%sはどう？",
                "'%s', and then",
                "<%s>",
                "java -jar sfinder.jar percent -t %s -p *p7",
                "| A | %s | hard |",
                "%s v115@vhAAgH",
                "**%s**"
            })
    void wordsAroundItAreNoPartOfIt(String pattern) {
        for (String fumen : List.of("v115@bhywQeAgH", THREE_PAGES)) {
            assertThat(Fumen.foundIn(pattern.formatted(fumen))).isEqualTo(fumen.replace("?", ""));
            assertThat(pages(pattern.formatted(fumen))).hasSameSizeAs(pages(fumen));
        }
    }

    @Test
    void oneThatIsWrappedAtAnyWidthLosesNoPage() {
        for (int width = 6; width < 50; width++) {
            assertThat(pages(THREE_PAGES.replaceAll("(.{" + width + "})", "$1\n")))
                    .hasSize(3);
        }
    }

    @Test
    void aDrillsOwnLinesBesideItCount() {
        assertThat(DrillWriter.write(Fumen.readEither("title: Mine\n" + QUIZ + "\ngoal: pc")))
                .startsWith("title: Mine\ngoal: pc\nqueue: TSZ\nhold: I");
    }

    @Test
    void version110IsReadAsThePackageReadsIt() {
        assertThat(pages("v110@7eAA4G")).hasSize(1);
        assertThat(pages("v110@neD3vb1eI7eApeB"))
                .map(FumenTest::describe)
                .containsExactly(
                        List.of("XXXX......", "T 4,0 5,0 6,0 5,1", "-"),
                        List.of(".....T..../XXXXTTT...", "I 9,0 9,1 9,2 9,3", "-"));
    }

    @Test
    void fullRowsSurviveBeingWrittenWithASolution() {
        String text = "goal: pc\nqueue: O\nhold: \nIIIIOOLLLL\nsolution: O0@1,1";
        assertThat(DrillWriter.write(Fumen.readEither(Fumen.write(DrillText.read(text)))))
                .isEqualTo(text);
    }

    @Test
    void aTitleThatEndsLikeAGoalStaysATitle() {
        Drill back = Fumen.readEither(Fumen.write(DrillText.read("title: a [goal: pc]\nqueue: T")));
        assertThat(back.title()).isEqualTo("a [goal: pc]");
        assertThat(back.aim()).isEqualTo(Aim.NONE);
    }
}
