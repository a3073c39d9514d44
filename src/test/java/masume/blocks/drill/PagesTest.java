package masume.blocks.drill;

import static masume.core.Refusals.assertRefusedAt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.Shape;
import masume.blocks.Tile;
import masume.testing.Fixtures;
import masume.testing.Typings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PagesTest {
    private static final List<String> COMMENTS = List.of(
            "",
            "一手目：Ｌを立てる",
            " 余白　",
            "二行の\nコメント",
            "a\\nb \\u0041 \\",
            "🐈 100%",
            "\ud83d",
            "#Q=[I](T)SZ",
            "#Q=[](l)j;屋根 [goal: tsd]",
            "words [title: 題] [goal: 2 lines]",
            "see v115@vhAAgH",
            "```",
            "XXXX.XXXXX",
            "version: 9",
            "\r\t\u2028",
            "長い".repeat(150));

    private static List<DiagramPage> pagesOf(String fumen) {
        return new FumenReader(PastedFumen.in(fumen)).pages();
    }

    private static String randomFumen(Random random) {
        var pages = new ArrayList<DiagramPage>();
        DiagramPage last = DiagramPage.of(new Field());
        for (int count = 1 + random.nextInt(8); pages.size() < count; pages.add(last)) {
            DiagramPage blank = last.next();
            Field field = random.nextInt(3) > 0
                    ? blank.field()
                    : Field.of(random.nextInt(Drill.ROWS + 1), cell -> Tile.values()[random.nextInt(9)]);
            var piece = new Piece(
                    Shape.values()[random.nextInt(7)], random.nextInt(4), random.nextInt(7), random.nextInt(19));
            var sequel = new Sequel(
                    random.nextInt(6) == 0 ? "XXIX.XXXXT" : blank.sequel().below(),
                    random.nextInt(6) == 0,
                    random.nextInt(8) == 0);
            String comment = random.nextBoolean() ? last.comment() : COMMENTS.get(random.nextInt(COMMENTS.size()));
            last = new DiagramPage(
                    field, random.nextInt(3) == 0 ? null : piece, random.nextInt(6) > 0, comment, sequel);
        }
        return "v115@" + FumenWriter.digitsOf(pages);
    }

    private static String byWayOfText(String fumen) {
        return Fumen.write(Fumen.readEither(DrillWriter.write(Fumen.readEither(fumen))));
    }

    @Test
    void aFumenGoesToATextAndBackWithNothingLost() {
        for (int seed = 0; seed < 1500; seed++) {
            String fumen = randomFumen(new Random(seed));

            assertThat(byWayOfText(fumen)).as("seed %d", seed).isEqualTo(fumen);
        }
    }

    @Test
    void soDoThoseThatAnotherProgramWrote() {
        for (String[] row : Fixtures.table("fumen-115.tsv")) {
            if (row[1].equals("1")) {
                assertThat(pagesOf(byWayOfText(row[0])))
                        .zipSatisfy(
                                pagesOf(row[0]),
                                (again, first) -> assertThat(again.isSameAs(first))
                                        .as(row[0])
                                        .isTrue());
            }
        }
    }

    @Test
    void aMirrorImageHasTheOppositeCellsAndItsOwnIsTheDrillAgain() {
        Drill roof = DrillText.read(
                "goal: tsd\nqueue: LT\nhold: S\n.......XXZ\nXXX...XXXX\nXXXX.XXXXX\nsolution: L0@2,3 T2@4,1");

        assertThat(DrillWriter.write(MirrorImage.of(roof)))
                .isEqualTo(
                        "goal: tsd\nqueue: JT\nhold: Z\nSXX.......\nXXXX...XXX\nXXXXX.XXXX\nsolution: J0@7,3 T2@5,1");
        for (int seed = 0; seed < 200; seed++) {
            Drill drill = Fumen.readEither(randomFumen(new Random(seed)));
            assertThat(DrillWriter.write(MirrorImage.of(MirrorImage.of(drill)))).isEqualTo(DrillWriter.write(drill));
            assertThat(MirrorImage.of(drill).pages()).zipSatisfy(drill.pages(), (image, page) -> {
                for (int y = 0; y < Drill.ROWS; y++) {
                    assertThat(image.fieldAfter().row(y))
                            .isEqualTo(Integer.reverse(page.fieldAfter().row(y)) >>> 22);
                }
            });
        }
    }

    @Test
    void theStoredTextOfPagesStillReadsHoweverItWasTyped() {
        String text = Fixtures.text("drill-pages-1.txt").strip();

        assertThat(Typings.of(text))
                .allSatisfy(typed -> assertThat(DrillText.read(typed).pages())
                        .zipSatisfy(
                                DrillText.read(text).pages(),
                                (read, wanted) -> assertThat(read.saying("").isSameAs(wanted.saying("")))
                                        .isTrue()));
        assertThat(DrillWriter.write(DrillText.read(text))).isEqualTo(text);
        assertThat(DrillText.read(text).pages())
                .extracting(DiagramPage::words)
                .containsExactly("屋根をつける", "Turn it in,\nand two rows go", "");
    }

    @Test
    void theTitleTheGoalAndTheQueueJoinTheCommentsOfAFumen() {
        Drill again = Fumen.readEither(Fumen.write(DrillText.read(Fixtures.text("drill-pages-1.txt"))));

        assertThat(again.pages().get(0).comment()).isEqualTo("#Q=[](L)T;屋根をつける [title: Build the roof] [goal: tsd]");
        assertThat(again.title()).isEqualTo("Build the roof");
        assertThat(again.pages().get(0).words()).isEqualTo("屋根をつける");
    }

    @Test
    void aQueueThatIsTakenAwayLeavesNoQuiz() {
        Drill drill = DrillText.read("queue:\npage: #Q=[](T)S;one\npage: #Q=[](I)O;two");

        assertThat(pagesOf(Fumen.write(drill))).extracting(DiagramPage::comment).containsExactly("one", "two");
    }

    @Test
    void rowsAndWordsAboveTheFirstPageAreItsFieldAndTheTitle() {
        Drill drill = DrillText.read("Two steps\nXXXXXX....\npage: One\nand more\npiece: I0@7,1\npage: Two");

        assertThat(drill.title()).isEqualTo("Two steps");
        assertThat(drill.pages())
                .extracting(page -> page.field().height(), DiagramPage::words)
                .containsExactly(tuple(1, "One\nand more"), tuple(0, "Two"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"Page: 12", "Page 2", "Page: 12\nPiece: T", "piece: a hard one", "then: more", "pace: fast"})
    void aReleasedTitleThatLooksLikeALineOfAPageIsStillTheTitle(String title) {
        assertThat(DrillText.read(title + "\nXXXX.XXXXX").title()).isEqualTo(title.replace('\n', ' '));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            page: a/page: b/solution: T0@1,1 | drill.bad.solution-and-pages | 3
            page: a/piece: T0@9,1            | drill.bad.placement          | 2
            page: a/piece: IR@1,21           | drill.bad.tall               | 2
            page: a/peice: T0@1,1/page:      | source.slip                  | 2
            page: a/page: b/then: fall       | drill.bad.then               | 3
            page: a/page: b/below: XXX       | drill.bad.row                | 3
            """)
    void aRefusalNamesTheLine(String lines, String key, int line) {
        assertRefusedAt(line, key, () -> DrillText.read(lines.replace('/', '\n')));
    }

    @Test
    void aCommentThatNoFumenHasRoomForIsNotCutShort() {
        assertThatThrownBy(() -> Fumen.write(DrillText.read("page: " + "長".repeat(700) + "\npage:")))
                .hasMessage("drill.bad.long-comment");
    }

    /** The package tetris-fumen reads these comments too. */
    @Test
    void aQuizGoesOnFromPageToPageAndNoEditBringsAPlacedPieceBack() {
        Drill quiz = Fumen.readEither("v115@RhC8CeH8AeE8JeSFYXAFLDmClcJSAVDEHBEooRBMoA?VBUtDCAvhBFrBAAA");
        assertThat(quiz.pages())
                .extracting(DiagramPage::comment)
                .containsExactly("#Q=[](L)TSZ", "#Q=[](T)SZ", "#Q=[](S)Z");

        Drill edited = DrillText.read(DrillWriter.write(new PageEdits(quiz).say(1, "note")));
        assertThat(pagesOf(Fumen.write(edited)))
                .extracting(DiagramPage::comment)
                .containsExactly("#Q=[](L)TSZ", "note", "");
        assertThat(pagesOf(Fumen.write(quiz.dealing(List.of(Shape.O, Shape.L, Shape.T), null))))
                .extracting(DiagramPage::comment)
                .containsExactly("#Q=[](O)LT", "#Q=[O](T)", "#Q=[O]()");
    }
}
