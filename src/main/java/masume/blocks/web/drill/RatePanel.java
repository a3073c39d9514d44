package masume.blocks.web.drill;

import masume.blocks.presenter.drill.DrillEditor;
import masume.blocks.presenter.drill.RatePresenter;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.FigureBox;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The rate of perfect clears under the editor's text, with its figures. */
final class RatePanel implements RatePresenter.View {
    private final Root root;

    RatePanel(Root root) {
        this.root = root;
    }

    void connect(DrillEditor editor) {
        RatePresenter rate = editor.rate();
        root.onClick("rate", editor::countRate);
        root.onClick("rate-before", () -> rate.turnPage(-1));
        root.onClick("rate-after", () -> rate.turnPage(1));
        root.onClick("rate-fumen", rate::copyFumen);
        Dom.on(
                root.part("listings"),
                "change",
                event -> rate.list(root.chosen("listing", RatePresenter.Listing.values())));
    }

    @Override
    public void showRate(@Nullable Message result) {
        HTMLElement output = root.emptied("rate-result");
        if (result != null) {
            Texts.append(output, result);
        }
    }

    @Override
    public void showPage(RatePresenter.@Nullable Page page) {
        root.show("rate-list", page != null);
        if (page != null) {
            root.choose("listing", TextInput.keyword(page.listing()));
            root.text("rate-solutions", Message.of("drill.rate.solutions", page.solutions()));
            root.text("rate-failing", Message.of("drill.rate.failing", page.failing()));
            root.text("rate-page", Math.min(page.index() + 1, page.listed()) + " / " + page.listed());
            root.enable("rate-before", page.index() > 0);
            root.enable("rate-after", page.index() < page.listed() - 1);
            root.enable("rate-fumen", page.listed() > 0);
            FigureBox.draw(root.part("rate-figure"), page.figure(), 0);
        }
    }
}
