package masume.mines.web.learn;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.presenter.table.Captions;
import masume.mines.presenter.table.HintWording;
import masume.mines.solver.hint.Idea;
import masume.mines.web.MinefieldView;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The heading and the facts above the table, and the verdict under it. */
class CaptionDisplay implements Captions {
    final Root root;

    CaptionDisplay(Root root) {
        this.root = root;
    }

    @Override
    public void showHeading(Grid grid, Message words) {
        root.text("question", words);
        MinefieldView.describe(grid, root);
    }

    @Override
    public void showFacts(List<Message> facts) {
        HTMLElement line = root.emptied("facts");
        for (Message fact : facts) {
            Texts.append(Dom.append(line, "span", ""), fact);
        }
    }

    @Override
    public void showVerdict(@Nullable Message headline, @Nullable Message reason) {
        HTMLElement line = root.emptied("advice");
        if (headline != null) {
            Texts.append(Dom.append(line, "b", ""), headline);
        }
        if (reason != null) {
            Texts.append(line, reason);
        }
    }

    @Override
    public void offerLesson(@Nullable Idea idea) {
        if (idea != null) {
            appendLesson(root.part("advice"), idea, HintWording.lessonOf(idea));
        }
    }

    /** A button that opens that lesson, wherever it stands on the page. */
    static void appendLesson(HTMLElement parent, Idea idea, Message label) {
        HTMLElement button = Dom.append(parent, "button", "");
        button.setAttribute("data-idea", TextInput.keyword(idea));
        Texts.append(button, label);
    }
}
