package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;
import static masume.publish.Folders.PUZZLE;
import static masume.publish.Folders.TSD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import masume.core.Bilingual;
import masume.core.Phrase;
import masume.drawing.Paint;
import masume.publish.works.ListedWork;
import masume.publish.works.WorkCollection;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** From a host's folder to the files of their site. */
class OwnSiteTest {
    @TempDir
    private static Path project;

    private static Kit kit;

    @TempDir
    private Path folder;

    @BeforeAll
    static void pack() throws IOException {
        kit = Folders.withEmptyCode(Folders.kitIn(project));
    }

    private OwnSiteTest with(String path, String text) throws IOException {
        Folders.put(folder, path, text);
        return this;
    }

    private List<WorkCollection> collections() throws IOException {
        return Host.read(folder, kit, Map.of()).collections();
    }

    private Site site() throws IOException {
        return new Site(kit, Host.read(folder, kit, Map.of()));
    }

    private static String text(Site site, String path) {
        return new String(site.file(path), UTF_8);
    }

    @Test
    void aWorkHasAPageWithItsOwnCardAndANumberOnlyOrdersIt() throws IOException {
        Site site = with("site.properties", "url = https://a.example/g")
                .with("works/openers/10-wall.puzzle", "Which one?\n" + PUZZLE)
                .with("works/openers/9-tki.drill", "title: TKI\nabout: The first opener.\n" + TSD)
                .with("works/openers/cat.film", "🐈\n🐟")
                .site();

        assertThat(collections().get(0).works()).map(ListedWork::name).containsExactly("tki", "wall", "cat");
        assertThat(text(site, "works/openers/tki/index.html"))
                .contains(
                        "<title>TKI · Masume</title>",
                        "og:description\" content=\"The first opener.\"",
                        "og:image\" content=\"https://a.example/g/works/openers/tki/card.png\"",
                        "&amp;work=openers/tki&amp;next=wall\"");
        BufferedImage card = ImageIO.read(new ByteArrayInputStream(site.file("works/openers/tki/card.png")));
        assertThat(card.getRGB(0, 0) & 0xffffff).isEqualTo(Paint.PAPER.rgb(false));
        assertThat(site.file("works/openers/tki/card.png")).isNotEqualTo(site.file("works/openers/wall/card.png"));
    }

    @Test
    void filesAsPeopleSaveThemWorkAlike() throws IOException {
        List<WorkCollection> plain = with("works/開幕/about.txt", "開幕\nはじめの一巡。\n")
                .with("works/開幕/がけ tki.drill", "title: 崖\n" + TSD)
                .collections();
        Files.move(folder.resolve("works"), folder.resolve("before"));

        with("Works/０１．開幕/ABOUT.TXT", "\ufeff開幕\r\n\r\nはじめの一巡。\r\n")
                .with("Works/０１．開幕/01 か\u3099け　TKI.DRILL.txt", "\ufefftitle: 崖\r\n" + TSD.replace("\n", "\r\n"))
                .with("Works/０１．開幕/.DS_Store", "x")
                .with("Works/０１．開幕/._01 tki.drill", "x")
                .with("Works/Thumbs.db", "x")
                .with("Works/empty/README.md", "x");

        assertThat(collections()).isEqualTo(plain);
        assertThat(site().files()).containsKey("works/開幕/がけ-tki/index.html");
    }

    @Test
    void aLineMayBeGivenInEachLanguage() throws IOException {
        ListedWork work = with(
                        "works/a/b.puzzle",
                        "title: Wall\nＴｉｔｌｅ．ＪＡ：壁\nabout-ja: 説明\nquestion-en: Where?\nquestion (ja): どこ？\n" + PUZZLE)
                .collections()
                .get(0)
                .works()
                .get(0);

        assertThat(work.title()).isEqualTo(new Bilingual("壁", "Wall"));
        assertThat(work.about()).isEqualTo(Bilingual.same("説明"));
        assertThat(work.text())
                .isEqualTo(new Bilingual("question: どこ？\n" + PUZZLE.strip(), "question: Where?\n" + PUZZLE.strip()));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                TSD,
                "v115@vhCRQYSAl/m9BQoDfEWbdzBlvFLBF4AAATpQSAl/m9?B4EEfEWbdzBlvFLBF4AAAVyB",
                "v115@vhAVQJ",
                "page: One\npiece: T0@1,1"
            })
    void aWorkHasTheSameTitleInPlayAsOnItsPage(String text) throws IOException {
        ListedWork work = with("works/a/01 My set-up.drill", text)
                .collections()
                .get(0)
                .works()
                .get(0);

        assertThat(work.kind().figureOf(work.text().en()).title())
                .isNotEmpty()
                .isEqualTo(work.title().en());
    }

    @Test
    void aTitleIsTextEverywhere() throws IOException {
        String title = "</script><i>\"{{x}}&{0}";
        Site site = with("site.properties", "title = " + title + "\ntagline = " + title)
                .with("works/a/about.txt", title + "\n" + title)
                .with("works/a/b.drill", "title: " + title + "\nabout: " + title + "\n" + TSD)
                .site();

        for (String path : List.of(
                "index.html", "drill/index.html", "works/a/index.html", "works/a/b/index.html", "works/a/b/dark.svg")) {
            assertThat(text(site, path))
                    .as(path)
                    .contains("&lt;/script&gt;&lt;i&gt;&quot;{{x}}&amp;{0}")
                    .doesNotContain("</script><i>");
        }
        assertThat(Phrase.fill(Phrase.quote(title))).isEqualTo(title);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a/b.drill | title-ja: 題/title-en: A/queue: T/XXX..       | works/a/b.drill, line 4: a row has 10 cells
            a/b.drill | goal: tsd/queue: T//solution: T0@1,1          | works/a/b.drill, line 4: The solution does not reach
            a/b.drill | queue: T/solution: I0@1,1                     | works/a/b.drill, line 2: The solution does not reach
            a/b.drill | title-ja: 題/titel: A/queue: T                | works/a/b.drill, line 2: did you mean
            a/b.puzzle | about: x/? ?/1 1/ask: mine                   | works/a/b.puzzle, line 4: The position is possible, but has no answer
            a/b.puzzle | mines: 1/? ?/8 1                             | works/a/b.puzzle, line 2: The position is impossible
            a/b.film  | 🐈/🐈 🐈                                      | works/a/b.film, line 2:
            a/b.dril  | queue: T                                      | works/a/b.dril: A work's name ends in
            b.drill   | queue: T                                      | works/b.drill: A work lies in a collection's folder
            a/c/b.drill | queue: T                                    | works/a/c: A collection cannot hold a folder
            a/!!.drill | queue: T                                     | works/a/!!.drill: The name needs a letter
            """)
    void aMistakeNamesItsFileAndLine(String path, String lines, String told) throws IOException {
        with("works/" + path, lines.replace('/', '\n'));
        assertThatThrownBy(this::site).hasMessageStartingWith(told);
    }

    @Test
    void twoWorksWithOneAddressAreBothNamedBesideAnyOtherMistake() throws IOException {
        with("works/a/01-TKI.drill", TSD)
                .with("works/a/tki.puzzle", PUZZLE)
                .with("works/b/c.film", "🐈")
                .with("site.properties", "omit = film");
        Files.write(folder.resolve("works/b/old.drill"), "title: 題".getBytes("Shift_JIS"));

        assertThatThrownBy(this::site)
                .hasMessageContainingAll(
                        "works/a/01-TKI.drill and works/a/tki.puzzle would both be at works/a/tki/",
                        "works/b/c.film: It needs the page film",
                        "works/b/old.drill: The file is not in UTF-8");
    }

    @Test
    void neitherTheFirstPageNorTheOfflineCopyGrowsByAWork() throws IOException {
        Site one = with("works/a/0.drill", TSD).site();
        for (int i = 1; i < 9; i++) {
            with("works/a/" + i + ".drill", TSD);
        }
        Site nine = site();

        for (String path : List.of("index.html", "drill/index.html", "sw.js")) {
            assertThat(nine.file(path).length).as(path).isCloseTo(one.file(path).length, within(1));
        }
        assertThat(text(nine, "sw.js")).contains("\"works/a/index.html\"").doesNotContain("works/a/1");
    }

    @Test
    void theHostsCollectionsComeFirstInTheMenusOfTheirKind() throws IOException {
        Site site = with("works/own/a.drill", TSD).site();

        assertThat(text(site, "index.html")).containsSubsequence("works/own/", "class=\"pieces\"");
        assertThat(text(site, "drill/index.html")).containsSubsequence("works/own/", "id=\"stock\"");
        assertThat(text(site, "learn/index.html")).doesNotContain("works/own/");
    }

    @Test
    void aSiteCanBeItsOwnDrillsAlone() throws IOException {
        Site site = with("works/own/a.drill", TSD)
                .with(
                        "site.properties",
                        "omit = blocks versus mines endless film article\nstock = no\nhome = https://blog.example/me")
                .site();

        assertThat(site.files().keySet())
                .filteredOn(path -> path.matches("\\w+/index.html"))
                .containsExactly("about/index.html", "drill/index.html", "embed/index.html", "share/index.html");
        assertThat(text(site, "index.html"))
                .contains("← blog.example", "drill/index.html")
                .doesNotContain("blocks/index.html");
        assertThat(text(site, "drill/index.html")).contains("stock.drill.draft").doesNotContain("Build the roof");
    }

    @Test
    void anIconOfAnyShapeTakesThePlaceOfTheSites() throws IOException {
        ImageIO.write(
                new BufferedImage(60, 30, BufferedImage.TYPE_INT_RGB),
                "jpg",
                folder.resolve("Me.JPG").toFile());
        Site site = with("site.properties", "icon = me.jpg").site();

        assertThat(ImageIO.read(new ByteArrayInputStream(site.file("pictures/icon-192.png")))
                        .getRGB(96, 96))
                .isEqualTo(0xff000000);
        assertThat(text(site, "index.html")).contains("rel=\"icon\" href=\"data:image/png");
        assertThatThrownBy(with("site.properties", "icon = you.png")::site).hasMessageContaining("you.png");
    }
}
