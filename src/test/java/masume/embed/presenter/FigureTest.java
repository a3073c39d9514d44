package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import masume.core.Refusal;
import masume.core.Rng;
import masume.drawing.Drawing;
import masume.drawing.Paint;
import masume.drawing.Picture;
import masume.drawing.Svg;
import masume.film.script.PackedScript;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.figure.Figure;
import masume.page.figure.FigurePresenter;
import masume.page.figure.FigureView;
import masume.page.message.Language;
import masume.publish.DeclaredTexts;
import masume.publish.JvmPictures;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.xml.sax.InputSource;

/** A text as an article shows it. */
class FigureTest {
    private static final String SLOT = "XXXX....../XXX...XXXX/XXXX.XXXXX";
    private static final List<String> PAGES = List.of("drill", "learn", "film", "blocks");

    private final FakeBrowser browser = new FakeBrowser();

    private final class Shown extends FakePage implements FigureView {
        final Set<Control> offered = new HashSet<>();
        final Figure figure;
        final FigurePresenter presenter;
        String caption;
        List<String> room;
        String fact;
        String svg;
        String comment;
        int page;

        Shown(String piece, String lines, String link, boolean still) {
            super(FigureTest.this.browser, "figures/");
            figure = ArticleWork.read(piece, lines.replace('/', '\n'), link, PAGES, address, this::words)
                    .figure();
            presenter = new FigurePresenter(figure, this, this::words, environment.clock());
            presenter.open(false, still);
        }

        /** The colour in the middle of a cell of blocks, counted from 0 at the bottom left. */
        int colourAt(int x, int y) {
            var picture = new Picture(figure.draw(page), false, 1);
            return JvmPictures.pixels(picture)[(picture.height() - 15 * y - 5) * picture.width() + 15 * x + 4]
                    & 0xffffff;
        }

        @Override
        public void showCaption(String shown, List<String> longestComments) {
            caption = shown;
            room = longestComments;
        }

        @Override
        public void showFact(String shown) {
            fact = shown;
        }

        @Override
        public void showPage(String picture, String words) {
            svg = picture;
            comment = words;
        }

        @Override
        public void showPlace(int shown, int pages) {
            page = shown;
        }

        @Override
        public void offer(Control control, boolean isOffered) {
            offered.remove(control);
            offered.addAll(isOffered ? List.of(control) : List.of());
        }
    }

    private Shown show(String piece, String lines) {
        return new Shown(piece, lines, "", false);
    }

    @Test
    void aFieldHasItsRowsAndOneAboveAndKeepsAFullOne() {
        Shown shown = show("drill", "T........./IIIIXXXXXZ");

        assertThat(shown.figure.draw(0).height()).isEqualTo(3 * 15 + 1);
        assertThat(List.of(
                        shown.colourAt(0, 0),
                        shown.colourAt(9, 0),
                        shown.colourAt(0, 1),
                        shown.colourAt(1, 1),
                        shown.colourAt(0, 2)))
                .isEqualTo(Stream.of(Paint.TILE_I, Paint.TILE_Z, Paint.TILE_T, Paint.GROUND, Paint.GROUND)
                        .map(paint -> paint.rgb(false))
                        .toList());
        assertThat(shown.offered).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            drill | A slot/XXXX.XXXXX          | false
            drill | v115@vhCRQJTpBFrB          | false
            drill | goal: tsd/XXXX.XXXXX       | true
            drill | queue: T                   | true
            learn | A and E are safe/A B/1 1   | false
            learn | ? ?/1 1                    | false
            learn | どこ？/? ?/1 1              | true
            learn | Find it/ask: safe/? ?/1 1  | true
            learn | mines: 1/? ?/1 1           | true
            film  | 🐈/・                       | false
            """)
    void onlyATextWithSomethingToPlayOffersTry(String piece, String lines, boolean offered) {
        assertThat(show(piece, lines).offered.contains(FigureView.Control.TRY)).isEqualTo(offered);
    }

    @Test
    void aSolutionIsInNeitherPictureNorWordsUntilItIsAskedFor() {
        Shown shown = show("drill", "goal: tsd/" + SLOT + "/solution: T2@4,1");
        shown.presenter.turn(1);
        assertThat(shown.offered).contains(FigureView.Control.SOLUTION).doesNotContain(FigureView.Control.PAGES);
        assertThat(shown.svg).isEqualTo(show("drill", "goal: tsd/" + SLOT).svg);

        shown.presenter.showSolution();
        assertThat(shown.offered).contains(FigureView.Control.PAGES).doesNotContain(FigureView.Control.SOLUTION);
        assertThat(shown.colourAt(4, 0)).isEqualTo(Paint.TILE_T.rgb(false));
        assertThat(shown.svg).contains("The piece T goes in row 1, column 5; row 2, columns 4 to 6.");
    }

    @Test
    void anAuthorsPageWithoutAPieceIsTheTask() {
        Shown shown = show("drill", "title: Task/goal: 1 line/page: Find the slot/XXX...XXXX/page: Here/piece: T0@4,1");
        assertThat(shown.comment).isEqualTo("Find the slot");

        shown.presenter.showSolution();
        assertThat(shown.comment).isEqualTo("Here");
    }

    @Test
    void pagesHaveOneSizeAndEachItsComment() {
        Shown shown = show("drill", "page: One/piece: IR@1,1/page: 二枚目です/........../page:");
        assertThat(shown.caption).isEmpty();
        assertThat(shown.room).containsExactly("二枚目です", "One");

        for (String comment : List.of("One", "二枚目です", "", "One")) {
            assertThat(shown.comment).isEqualTo(comment);
            assertThat(shown.svg).contains("height=\"76\"");
            shown.presenter.turn(1);
        }
    }

    @Test
    void aCommentThatAllPagesShareIsTheCaption() {
        Shown shown = show("drill", "page: One/piece: IR@1,1/page: One");

        assertThat(shown.caption).isEqualTo("One");
        assertThat(shown.room).isEmpty();
    }

    @Test
    void aBlindReaderIsToldEveryCell() {
        assertThat(show("drill", "Slot/queue: TI/hold: O/SSX...XXXX").svg)
                .contains("Slot. A field", "Row 1: S × 2, grey, empty × 3, grey × 4. Hold: O. Queue: T I.");
        Shown position = show("learn", "mines: 3/A * o F ?/1 0 0 0 0");
        assertThat(position.svg)
                .contains("5 by 2", "Row 1: A, mine, safe, flag, covered. Row 2: 1, 0 × 4. 3 mines in all");
        assertThat(position.fact).isEqualTo("3 mines in all");
    }

    @Test
    void eachSymbolOfAPositionLooksDifferentAndNeedsNoFont() {
        var looks = new HashSet<String>();
        for (char symbol : "012345678?F*oABCDE".toCharArray()) {
            Drawing drawing = show("learn", symbol + " 1").figure.draw(0);

            assertThat(drawing.letterings()).isEmpty();
            assertThat(looks.add(Arrays.toString(JvmPictures.pixels(new Picture(drawing, false, 1)))))
                    .as("%s", symbol)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"drill, title:, XXXX.XXXXX", "learn, question:, F 1", "film, title:, a&b'"})
    void anAuthorsWordsStayTextInSvg(String piece, String key, String rest) throws Exception {
        String title = "\"><script>alert(1)<script> & ]]> \u0007";
        String svg = show(piece, key + title + "!/" + rest).svg;
        var document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new InputSource(new StringReader(svg)));

        assertThat(document.getDocumentElement().getAttribute("aria-label")).startsWith(title.replace('\u0007', ' '));
        assertThat(document.getElementsByTagName("script").getLength()).isZero();
    }

    @Test
    void aFilmPlaysOnlyInSightAndUnlessMotionIsReduced() {
        String script = "card: 1s Hi/frames: 2fps/1/2/3";
        Shown still = new Shown("film", script, "", true);
        Shown film = show("film", script);
        browser.pass(1000);
        assertThat(film.page).isZero();

        still.presenter.setInSight(true);
        film.presenter.setInSight(true);
        browser.pass(1100);
        assertThat(film.svg).contains(">1</text>");
        assertThat(still.svg).contains(">2</text>");
        assertThat(still.offered).containsExactly(FigureView.Control.PLAY);

        film.presenter.setPlaying(false);
        browser.pass(1000);
        assertThat(film.svg).contains(">1</text>");
    }

    @Test
    void aLinkOfAnyCopyOfTheSiteGivesItsWork() {
        assertThat(new Shown("", "", "https://other.example/m/drill/#drill=roof", false).caption)
                .isEqualTo("Build the roof");
        assertThat(new Shown("", "", "https://other.example/film/#film=" + PackedScript.pack("title: Mine\n🐈"), false)
                        .caption)
                .isEqualTo("Mine");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            maze  | ?  | ''                                          | figure.bad.piece
            ''    | '' | https://a.example/blocks/#replay=b1.A       | figure.bad.link
            ''    | '' | https://a.example/learn/#lesson=one-two     | figure.bad.link
            ''    | '' | https://a.example/learn/#text=%3F%3F%0A1%3  | data.damaged
            fumen | v115vhAAgH | ''                                  | drill.bad.no-fumen
            drill | XXXX.XXXX | ''                                   | drill.bad.row
            """)
    void whatIsNoFigureIsRefusedWithItsCause(String piece, String text, String link, String cause) {
        assertThatThrownBy(() -> new Shown(piece, text, link, false)).hasMessage(cause);
    }

    @Test
    void aFigurePastItsFormatsLimitsIsRefused() {
        assertThatThrownBy(() -> show("drill", "X........./".repeat(24))).hasMessage("drill.bad.tall");
        assertThatThrownBy(() -> show("learn", "?".repeat(101))).hasMessage("learn.bad.large");
        assertThatThrownBy(() -> show("film", "🐈/".repeat(8000))).hasMessage("source.too-long");
    }

    @ParameterizedTest
    @EnumSource
    void aDamagedTextIsDrawnAndDescribedOrElseRefused(WorkKind kind) {
        String whole = switch (kind) {
            case DRILL -> Fixtures.text("drill-pages-1.txt");
            case LEARN -> "Which?\nmines: 3\nA B * o F\n1 2 3 2 1";
            case FILM -> "card: 1s Hi\nmap: 🌱🌳\nscene: 1s Run\n🐈 from 0 to 1\nframes: 2fps\nab";
        };
        Language keys = message -> message.in(key -> key);
        Map<String, String> texts = DeclaredTexts.english("figures");
        int drawn = 0;
        for (int seed = 0; seed < 2000; seed++) {
            var random = new Rng(seed);
            String text = Mutations.of(Mutations.of(whole, random), random);
            try {
                Figure figure = kind.figureOf(text);
                for (int page = 0; page < figure.pages(); page++) {
                    assertThat(Svg.of(figure.draw(page), false, figure.alternative(page, keys)))
                            .endsWith("</svg>");
                    assertThat(figure.draw(page).height())
                            .isEqualTo(figure.draw(0).height());
                    assertThat(figure.asEmoji(page)).isNotEmpty();
                }
                drawn++;
            } catch (Refusal named) {
                assertThat(texts).containsKey(named.key());
            }
        }
        assertThat(drawn).isPositive();
    }
}
