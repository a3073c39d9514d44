package masume.embed.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedPresenterTest {
    private static final String SITE = "https://example.org/masume/";

    private final Form form = new Form();
    private final EmbedPresenter presenter = new EmbedPresenter(form, SITE);

    private static final class Form implements EmbedView {
        final List<String> previews = new ArrayList<>();
        String piece = "mines";
        String pasted = "";
        boolean frame;
        String optionsOf;
        String code;
        boolean linkIsBad;

        @Override
        public List<Piece> pieces() {
            return List.of(new Piece("blocks", "Blocks", 670), new Piece("mines", "Minesweeper", 520));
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
        public void showSnippet(String shown, boolean bad) {
            code = shown;
            linkIsBad = bad;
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
        form.pasted = SITE + "blocks/#replay=b1.x";
        presenter.update();
        assertThat(form.piece).isEqualTo("blocks");
        assertThat(form.optionsOf).isEmpty();
        assertThat(form.code).contains("link=\"" + form.pasted + "\" theme=\"dark\" title=");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hello", SITE + "about/", SITE + "blocks/#edit"})
    void whatCannotBeEmbeddedIsNamedAndTheTickedPieceStays(String pasted) {
        form.pasted = pasted;
        presenter.update();
        assertThat(form.linkIsBad).isTrue();
        assertThat(form.code).contains("piece=\"mines\"");
    }

    @Test
    void theGameInThePreviewGoesOnWhenOnlyTheKindOfSnippetChanges() {
        presenter.update();
        form.frame = true;
        presenter.update();
        assertThat(form.previews).hasSize(1);
    }
}
