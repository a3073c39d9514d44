package masume.mines.web;

import masume.browser.Page;
import masume.browser.ScriptTransport;
import masume.mines.presenter.HintPresenter;
import masume.mines.presenter.HintTalk;

/** Wires the script that finds hints. */
public final class MinesHints {
    private MinesHints() {}

    public static void main(String[] args) {
        Page.join((page, body) ->
                new HintPresenter(page, new AdviceDisplay(body), ScriptTransport.toPage(HintTalk.SCRIPT)));
    }
}
