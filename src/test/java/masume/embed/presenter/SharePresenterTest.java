package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import masume.blocks.Field;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.presenter.figure.DrillFigure;
import masume.mines.files.BoardFiles;
import masume.mines.files.BoardWriter;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.figure.PuzzleFigure;
import masume.mines.puzzle.Ask;
import masume.mines.puzzle.Puzzle;
import masume.mines.puzzle.PuzzleText;
import masume.page.FakeBrowser;
import masume.page.tab.ShareRequest;
import masume.testing.Gifs;
import masume.testing.Pages;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SharePresenterTest {
    private static final String SITE = FakeBrowser.SITE;
    private static final String ROOF =
            "title: Build [the] *roof*\ngoal: tsd\nqueue: LT\nhold: I\n.......IIS\nXXX...XXXX\nXXXX.XXXXX\nsolution: L0@2,3 T2@4,1";
    private static final String ONE_TWO = "Which?\nask: mine\nA ? ? ? ? ?\n1 1 2 1 1 0";

    private final FakeBrowser browser = new FakeBrowser();

    private static Node markdown(String text) {
        return Parser.builder().build().parse(text).getFirstChild();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DRILL | v115@vhAAgH                   | fumen
            DRILL | queue: T/XXXX.XXXXX           | masume-blocks
            LEARN | ```/? ? ?/1 1 1/```           | masume-mines
            FILM  | title: ```` <b>/🐈・/・🐈      | masume-film
            """)
    void aFenceHoldsTheWholeText(WorkKind kind, String lines, String language) {
        String text = lines.replace('/', '\n');
        var fence = (FencedCodeBlock) markdown(ShareTab.of(kind, text, 0).copy(ShareView.Code.FENCE));

        assertThat(fence.getInfo()).isEqualTo(language);
        assertThat(fence.getLiteral()).isEqualTo(text + "\n");
    }

    @Test
    void aLinkedPictureNamesTheSavedFileAndKeepsItsWordsAsText() {
        var tab = ShareTab.of(WorkKind.DRILL, ROOF, 1);
        tab.presenter.savePng();
        var link = (Link) markdown(tab.copy(ShareView.Code.LINKED_PICTURE)).getFirstChild();
        var image = (Image) link.getFirstChild();

        assertThat(image.getDestination()).isEqualTo(tab.savedPng).isEqualTo("build-the-roof-2.png");
        assertThat(((Text) image.getFirstChild()).getLiteral())
                .isEqualTo(tab.alternative)
                .startsWith("Build [the] *roof*. A field");
        assertThat(link.getDestination())
                .isEqualTo(tab.copy(ShareView.Code.LINK))
                .startsWith(SITE + "drill/#text=");
    }

    @Test
    void aFieldPastesBackFromItsEmoji() {
        assertThat(DrillWriter.write(
                        DrillText.read(ShareTab.of(WorkKind.DRILL, ROOF, 0).copy(ShareView.Code.EMOJI))))
                .isEqualTo(ROOF.substring(0, ROOF.indexOf("\nsolution")));
        for (int seed = 0; seed < 300; seed++) {
            var random = new Random(seed);
            int kinds = 2 + random.nextInt(12);
            Field field = Field.of(
                    random.nextInt(Drill.ROWS + 1),
                    cell -> Tile.values()[random.nextInt(kinds) > 1 ? 8 : random.nextInt(9)]);
            var figure = new DrillFigure(new Drill("", Aim.NONE, new Start(field, List.of(), null), List.of()));

            assertThat(DrillText.read(figure.asEmoji(0)).start().field().hasTilesOf(field))
                    .as("seed %d", seed)
                    .isTrue();
        }
    }

    @Test
    void aPositionPastesBackFromItsEmoji() {
        for (int seed = 0; seed < 1000; seed++) {
            var random = new Random(seed);
            int width = 2 + random.nextInt(12);
            // Each row draws on a few symbols only, so that some are all letters and some boards have no covered cell.
            String symbols = Stream.generate(() -> List.of("001128????F*oABE", "ABCDE", "12F", "0", "?")
                            .get(random.nextInt(5)))
                    .limit(1 + random.nextInt(4))
                    .flatMap(few -> random.ints(width, 0, few.length()).mapToObj(index -> "" + few.charAt(index)))
                    .collect(Collectors.joining());
            var puzzle =
                    new Puzzle(random.nextBoolean() ? "" : "どこ？", Ask.values()[seed % 4], seed % 3 - 1, width, symbols);

            assertThat(PuzzleText.read(new PuzzleFigure(PuzzleText.write(puzzle)).asEmoji(0)))
                    .as("seed %d", seed)
                    .isEqualTo(puzzle);
        }
    }

    @Test
    void aPuzzlesSpoilersHideWhatCanBeKnown() {
        String spoilers = ShareTab.of(WorkKind.LEARN, ONE_TWO, 0).copy(ShareView.Code.SPOILERS);

        assertThat(spoilers).startsWith("||✅||||💣||||✅||||💣||||✅||||✅||\n1️⃣");
        assertThat(PuzzleText.read(spoilers).symbols()).isEqualTo("??????112110");
    }

    @Test
    void anImpossiblePuzzleHasNoSpoilersAndSaysWhy() {
        var tab = ShareTab.of(WorkKind.LEARN, "? 3", 0);

        assertThat(tab.copy(ShareView.Code.SPOILERS)).isNull();
        assertThat(tab.notices.text()).contains("impossible");
    }

    @Test
    void aReplaysMomentIsTheFigureAndItsBoardTheSpoilers() {
        var game = new MinesTab(browser, "mines/" + Pages.board("*.../..../...*/*...")).lose();
        var tab = new ShareTab(browser, game.shareMoment());

        assertThat(tab.copy(ShareView.Code.GAME)).contains("link=\"" + SITE + "mines/#replay=m1.", ">Minesweeper</a>");
        assertThat(tab.copy(ShareView.Code.FIGURE))
                .contains("<masume-figure link=\"" + SITE + "learn/index.html#text=");
        assertThat(PuzzleText.read(tab.copy(ShareView.Code.SPOILERS)).symbols())
                .hasSize(16)
                .contains("?");
        assertThat(BoardWriter.toText(BoardFiles.readText(tab.copy(ShareView.Code.SPOILERS))))
                .isEqualTo(BoardWriter.toText(BoardFiles.readText("*...\n....\n...*\n*...")));
    }

    @ParameterizedTest
    @EnumSource(names = {"FIGURE", "GAME", "FRAME"})
    void everyEmbedHoldsALinkWithTheTitleAsText(ShareView.Code code) {
        var tab = ShareTab.of(WorkKind.FILM, "title: <i>\"Mine\" & yours\n🐈", 0);

        assertThat(tab.copy(code))
                .contains("href=\"" + tab.copy(ShareView.Code.LINK) + "\">&lt;i&gt;&quot;Mine&quot; &amp; yours</a>")
                .doesNotContain("<i>");
    }

    @Test
    void aGifHasAFrameForEachPage() throws IOException {
        var tab = ShareTab.of(WorkKind.DRILL, ROOF, 0);
        tab.act(tab.presenter::saveGif);

        assertThat(Gifs.frames(tab.savedFile)).hasSize(tab.pages).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "about/, nothing here to share",
        "blocks/, nothing here to share",
        "drill/#fumen=v115@vhAA, damaged or cut off",
        "blocks/#replay=b1.AAAA, cannot be opened"
    })
    void whatIsNoWorkIsNamed(String link, String cause) {
        assertThat(new ShareTab(browser, new ShareRequest(link, "", 0)).nothing).contains(cause);
    }
}
