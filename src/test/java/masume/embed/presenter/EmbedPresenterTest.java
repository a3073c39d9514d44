package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Run;
import masume.film.script.PackedScript;
import masume.page.FakeAddress;
import masume.page.message.Message;
import masume.publish.DeclaredTexts;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedPresenterTest {
    private static final String SITE = "https://example.org/masume/";

    private final Form form = new Form();
    private final EmbedPresenter presenter = new EmbedPresenter(form, FakeAddress.of(SITE + "embed/"), SITE);

    private static final class Form implements EmbedView {
        final List<String> previews = new ArrayList<>();
        String piece = "mines";
        String pasted = "";
        boolean frame;
        String optionsOf;
        String code;
        String complaint;

        @Override
        public List<Piece> pieces() {
            return List.of(
                    new Piece("blocks", "Blocks", 670),
                    new Piece("mines", "Minesweeper", 520),
                    new Piece("drill", "Drill", 660),
                    new Piece("learn", "Learn", 460),
                    new Piece("film", "Film", 320));
        }

        @Override
        public String tickedPiece() {
            return piece;
        }

        @Override
        public List<Option> tickedOptions() {
            return List.of(
                    new Option("blocks", "mode", "zen", 0),
                    new Option("mines", "level", "expert", 760),
                    new Option(ALL, "theme", "dark", 0));
        }

        @Override
        public String pasted() {
            return pasted;
        }

        @Override
        public boolean wantsFrame() {
            return frame;
        }

        @Override
        public void tick(String next) {
            piece = next;
        }

        @Override
        public void showOptionsOf(String shown) {
            optionsOf = shown;
        }

        @Override
        public void showSnippet(String shown, Message bad) {
            code = shown;
            complaint = bad == null ? null : bad.in(DeclaredTexts.english("embed")::get);
        }

        @Override
        public void showPreview(String markup) {
            previews.add(markup);
        }
    }

    @Test
    void aPieceHasItsOwnOptionsAndTheSharedOnesAndAFrameIsAsTallAsTheyNeed() {
        form.frame = true;
        presenter.update();
        assertThat(form.code).contains("mines/index.html?embed=1&amp;level=expert&amp;theme=dark\"", "height=\"760\"");
    }

    @Test
    void aLinkTicksItsPieceAndTakesOnlyTheSharedOptions() {
        form.pasted = SITE + "blocks/#replay="
                + new Run(new Setup(Mode.ZEN, 1, 1)).replay().encode();
        presenter.update();
        assertThat(form.piece).isEqualTo("blocks");
        assertThat(form.optionsOf).isEmpty();
        assertThat(form.code).contains("link=\"" + form.pasted + "\" theme=\"dark\" title=");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello",
                SITE + "about/",
                SITE + "blocks/#edit",
                SITE + "film/#🐟🌊",
                "https://example.com/blog/film/",
                "https://example.com/film/?utm=1#a=b"
            })
    void whatCannotBeEmbeddedIsNamedAndTheTickedPieceStays(String pasted) {
        form.pasted = pasted;
        presenter.update();
        assertThat(form.complaint).startsWith("That is no link");
        assertThat(form.code).contains("piece=\"mines\"");
    }

    @Test
    void theGameInThePreviewGoesOnWhenOnlyTheKindOfSnippetChanges() {
        presenter.update();
        form.frame = true;
        presenter.update();
        assertThat(form.previews).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://fumen.example/?d115@vhAAgH",
                "「v115@vhAAgH」",
                "https://fumen.example/#?d=m115%40vhAAgH&lng=ja"
            })
    void aFumenOfAnyKindIsADrill(String pasted) {
        form.pasted = pasted;
        presenter.update();
        assertThat(form.code).contains("link=\"" + SITE + "drill/#fumen=v115@vhAAgH\"");
    }

    @Test
    void anotherCopyOfTheSiteIsKnownByAWorkOrAParameter() {
        for (String link :
                List.of("https://other.example/m/mines/?level=expert", "https://other.example/drill/#drill=roof")) {
            form.pasted = link;
            presenter.update();
            assertThat(form.complaint).isNull();
        }
    }

    @Test
    void aLinkThatIsCutShortIsRefusedWithItsCause() {
        for (String link : List.of(
                "mines/" + Pages.board("*../..."),
                "film/#film=" + PackedScript.pack("🐈・"),
                "drill/#fumen=v115@bhywQeAgH",
                "drill/#drill=first-tsd",
                "learn/#lesson=one-two",
                "learn/#text=%3F%3F%3F%0A%3F1%3F",
                "film/#script=%F0%9F%90%88")) {
            for (int lost = 1; lost <= 3; lost++) {
                form.pasted = SITE + link.substring(0, link.length() - lost);
                presenter.update();
                assertThat(form.complaint).as(form.pasted).startsWith("This link cannot be opened. ");
            }
        }
    }
}
