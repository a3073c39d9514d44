package masume.blocks.web.versus;

import java.util.function.Consumer;
import masume.blocks.presenter.versus.MatchRecords;
import masume.blocks.presenter.versus.VersusPresenter;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.ProgressView;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The dialog of the latest matches. */
final class RecordsTable {
    private final Root root;
    private Consumer<String> watch = replay -> {};
    private Consumer<String> review = replay -> {};

    RecordsTable(Root root) {
        this.root = root;
    }

    void connect(VersusPresenter presenter, Dialogs dialogs) {
        root.onClick("show-records", presenter::showRecords);
        root.onClick("last-match", () -> {
            dialogs.close();
            presenter.showLastMatch();
        });
        review = presenter::review;
        watch = replay -> {
            dialogs.close();
            presenter.watch(replay);
        };
    }

    void show(MatchRecords.Table table) {
        root.text(
                "tally",
                table.rows().isEmpty()
                        ? Message.of("versus.no-records")
                        : Message.of("versus.tally", table.won(), table.lost()));
        root.show("last-match", table.hasLast());
        ProgressView.appendChart(root.emptied("progress"), table.trend());
        ProgressView.appendAdvice(root.part("progress"), table.advice());
        HTMLElement rows = root.emptied("matches");
        for (MatchRecords.Row row : table.rows()) {
            HTMLElement line = Dom.append(rows, "tr", "");
            HTMLElement first = Dom.append(line, "td", "");
            Texts.append(first, row.rival());
            Dom.append(first, "time", "note").setTextContent(row.date());
            Dom.append(line, "td", "").setTextContent(row.score());
            Dom.append(line, "td", "").setTextContent(row.attackPerMinute());
            addButtons(Dom.append(line, "td", ""), row.replay());
        }
    }

    private void addButtons(HTMLElement cell, @Nullable String replay) {
        if (replay != null) {
            HTMLElement watching = Dom.append(cell, "button", "watch");
            Texts.append(Dom.append(watching, "span", "unseen"), "site.watch");
            Dom.onClick(watching, () -> watch.accept(replay));
            HTMLElement reviewing = Dom.append(cell, "button", "");
            reviewing.setAttribute("data-leads", "coach");
            Texts.append(reviewing, "blocks.review");
            Dom.onClick(reviewing, () -> review.accept(replay));
        }
    }
}
