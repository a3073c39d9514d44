package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.play.Run;
import masume.film.script.PackedScript;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.message.Language;
import masume.page.message.Message;
import masume.publish.DeclaredTexts;
import masume.testing.Fixtures;
import masume.testing.Pages;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedPresenterTest {
    private static final String SITE = FakeBrowser.SITE;

    private final FakeBrowser browser = new FakeBrowser();
    private final Form form = new Form(browser);
    private final EmbedPresenter presenter = form.presenter;

    private static final class Form extends FakePage implements EmbedView {
        final EmbedPresenter presenter = new EmbedPresenter(environment, this, SITE);
        final List<String> previews = new ArrayList<>();
        String piece = "mines";
        String pasted = "";
        Snippet.Kind kind = Snippet.Kind.GAME;
        List<String> choices = List.of();
        String optionsOf;
        String code;
        String complaint;

        Form(FakeBrowser browser) {
            super(browser, "embed/");
        }

        @Override
        public Language language() {
            return this::words;
        }

        @Override
        public List<Embeddable> pieces() {
            return ShareTab.PIECES;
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
        public Snippet.Kind kind() {
            return kind;
        }

        @Override
        public List<String> choices() {
            return choices;
        }

        @Override
        public void restore(List<String> remembered) {
            choices = remembered;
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
        form.kind = Snippet.Kind.FRAME;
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
    void thePreviewIsTheSnippetItselfAndGoesOnWhileThatStaysTheSame() {
        form.pasted = SITE + "drill/#drill=roof";
        for (Snippet.Kind kind : Snippet.Kind.values()) {
            form.kind = kind;
            presenter.update();
            presenter.update();

            assertThat(form.previews).hasSize(kind.ordinal() + 1);
            assertThat(form.code)
                    .endsWith(form.previews.get(kind.ordinal()).replaceAll(" preview=\"1\"|&amp;preview=1", ""));
        }
    }

    @Test
    void onlyALinkWithATextIsAFigureAndThatHasItsTitleAndNoColours() {
        form.kind = Snippet.Kind.FIGURE;
        form.pasted = SITE + "learn/#text=%3Cb%3EWhere%3F%0AF1%3F";
        presenter.update();
        assertThat(form.code)
                .endsWith(
                        "<masume-figure link=\"%1$s\"><a rel=\"alternate\" href=\"%1$s\">&lt;b&gt;Where?</a></masume-figure>"
                                .formatted(form.pasted));

        form.pasted = SITE + "learn/#lesson=one-two";
        presenter.update();
        assertThat(form.complaint).startsWith("For a figure");
    }

    @Test
    void anImpossiblePositionIsNoGameButMayBeAFigure() {
        form.pasted = SITE + "learn/#text=%3F%3F%3F%0A303";
        presenter.update();
        assertThat(form.complaint).contains("impossible");

        form.kind = Snippet.Kind.FIGURE;
        presenter.update();
        assertThat(form.complaint).isNull();
    }

    @Test
    void theChoicesAreRemembered() {
        form.choices = List.of("piece=mines", "level=expert", "accent=#1a73e8");
        presenter.choose();

        var next = new Form(browser);
        next.presenter.open();
        assertThat(next.choices).isEqualTo(form.choices);
        assertThat(browser.storage)
                .containsEntry(
                        "masume.setting.embed.choices",
                        Fixtures.text("embed-choices-1.txt").strip());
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

    @Test
    void aHostsWorkIsEmbeddedByItsOwnPage() {
        form.pasted = SITE + "works/openers/tki/";
        form.kind = Snippet.Kind.FRAME;
        presenter.update();

        assertThat(form.code).contains("src=\"" + SITE + "works/openers/tki/index.html?embed=1&amp;theme=dark\"");
        assertThat(form.complaint).isNull();
    }
}
