package masume.mines.web;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.mines.presenter.AdviceView;
import masume.page.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The line under the board. */
class AdviceDisplay implements AdviceView {
    final Root root;

    AdviceDisplay(Root root) {
        this.root = root;
    }

    @Override
    public void showAdvice(@Nullable Message advice, @Nullable Message place) {
        HTMLElement line = root.emptied("advice");
        if (advice != null) {
            Texts.append(line, advice);
        }
        if (place != null) {
            Texts.append(Dom.append(line, "span", "unseen"), place);
        }
    }

    @Override
    public void offerLesson(Message label, Runnable open) {
        HTMLElement link = Dom.append(root.part("advice"), "button", "");
        Texts.append(link, label);
        Dom.onClick(link, open);
    }
}
