package masume.mines.web.learn;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Keys;
import masume.core.Figures;
import masume.core.TextInput;
import masume.mines.presenter.review.ReviewPresenter;
import masume.mines.presenter.review.ReviewView;
import masume.mines.presenter.table.HintWording;
import masume.mines.review.Finding;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The timeline under a review's board, and the report beside it. */
final class ReviewDisplay extends CaptionDisplay implements ReviewView {
    private final HTMLInputElement seek;
    private int moves;

    ReviewDisplay(Root root) {
        super(root);
        seek = root.input("move");
    }

    void connect(ReviewPresenter review) {
        Dom.on(seek, "input", event -> review.seek(TextInput.integer(seek.getValue())));
        root.onClick("earlier", () -> review.step(-1));
        root.onClick("later", () -> review.step(1));
        root.onClick("watch", review::togglePlayback);
        root.onClick("speed", review::nextSpeed);
        root.onClick("next-pause", review::toNextPause);

        root.onClick("save-rawvf", review::saveRawvf);

        for (Finding.Grade grade : Finding.Grade.values()) {
            root.onClick("next-" + TextInput.keyword(grade), () -> review.toNext(grade));
        }
        // On the board the arrows move its cursor, and on the slider they work by themselves.
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            String key = Keys.name(event);
            boolean steps = key.equals("arrowleft") || key.equals("arrowright");
            if (steps && Keys.isForGame(event) && Dom.target(event, "#board, input") == null) {
                review.step(key.equals("arrowleft") ? -1 : 1);
            }
        });
    }

    @Override
    public void showFigure(String name, String value) {
        root.text("stat-" + name, value);
    }

    @Override
    public void showCount(Finding.Grade grade, int count) {
        showCount("next-" + TextInput.keyword(grade), count);
    }

    private void showCount(String button, int count) {
        root.within(button).text("count", "" + count);
        root.enable(button, count > 0);
    }

    @Override
    public void showPauses(int pauses, Message lost) {
        showCount("next-pause", pauses);
        root.text("time-lost", lost);
    }

    @Override
    public void showTimeline(List<Bar> bars, int count) {
        moves = count;
        seek.setAttribute("max", "" + count);
        HTMLElement line = root.emptied("bars");
        for (Bar bar : bars) {
            Dom.append(line, "i", TextInput.keyword(bar.grade()) + (bar.pause() ? " pause" : ""))
                    .setAttribute("style", "height:" + bar.height() + "%");
        }
    }

    @Override
    public void showPractice(Message summary, List<Idea> ideas) {
        root.text("practise", summary);
        HTMLElement list = root.emptied("to-practise");
        for (Idea idea : ideas) {
            appendLesson(list, idea, HintWording.nameOf(idea));
        }
    }

    @Override
    public void showMove(int move, Finding.@Nullable Grade grade, Message where, boolean makesPuzzle) {
        seek.setValue("" + move);
        seek.setAttribute("aria-valuetext", Texts.get(where));
        root.part("timeline").setAttribute("style", "--move:" + move + ";--moves:" + moves);
        root.element().setAttribute("data-grade", grade == null ? "" : TextInput.keyword(grade));
        root.text("where", where);
        root.enable("try-moment", makesPuzzle);
        root.enable("analyse", makesPuzzle);
    }

    @Override
    public void showPlayback(boolean playing, int speedPercent) {
        root.text("watch", Message.of(playing ? "site.pause" : "site.play"));
        root.text("speed", Figures.speed(speedPercent));
    }
}
