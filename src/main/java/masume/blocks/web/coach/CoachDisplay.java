package masume.blocks.web.coach;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import masume.blocks.presenter.coach.CoachPresenter;
import masume.blocks.presenter.coach.CoachView;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.FigureBox;
import masume.browser.widget.Keys;
import masume.page.message.Message;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The whole page: the list of games, or the costliest moves of one and its timeline. */
final class CoachDisplay implements CoachView {
    private final Root root;
    private final Timeline timeline;
    private Consumer<String> choose = replay -> {};
    private IntConsumer practise = index -> {};

    CoachDisplay(Root root) {
        this.root = root;
        timeline = new Timeline(root);
    }

    void connect(CoachPresenter presenter) {
        choose = presenter::choose;
        practise = presenter::practise;
        HTMLInputElement pasted = root.input("pasted");
        root.onClick("open-pasted", () -> presenter.openPasted(pasted.getValue()));
        Keys.onEnter(pasted, () -> presenter.openPasted(pasted.getValue()));
        root.onClick("example", presenter::showExample);
        root.onClick("to-menu", presenter::toMenu);
        root.onClick("watch", presenter::watch);
        root.onClick("copy-link", presenter::copyLink);
        root.onClick("practise", presenter::practiseMoment);
        timeline.connect(presenter);
    }

    @Override
    public void showMenu(List<Entry> games) {
        root.setState("menu");
        root.show("no-games", games.isEmpty());
        HTMLElement list = root.emptied("games");
        for (Entry game : games) {
            HTMLElement button = Dom.append(list, "button", "");
            Texts.append(button, game.name());
            Dom.append(button, "span", "note").setTextContent(game.result());
            Dom.onClick(button, () -> choose.accept(game.replay()));
        }
        root.rescueFocus("example");
    }

    @Override
    public void showReport(Report report) {
        root.text("title", report.title());
        root.text("summary", report.summary());
        HTMLElement list = root.emptied("lessons");
        List<Lesson> lessons = report.lessons();
        for (int i = 0; i < lessons.size(); i++) {
            draw(lessons.get(i), Dom.append(list, "li", ""), i == 0);
        }
        timeline.draw(report);
        root.part("watch").setAttribute("data-leads", report.isMatch() ? "versus" : "blocks");
        root.setState("review");
        Dom.scrollToTop();
        root.rescueFocus("title");
    }

    private void draw(Lesson lesson, HTMLElement item, boolean isFirst) {
        Texts.append(Dom.append(item, "h2", "note"), lesson.place());
        Texts.append(Dom.append(item, "p", ""), lesson.sentence());
        HTMLElement pair = Dom.append(item, "div", "pair");
        for (int page = 0; page < lesson.captions().size(); page++) {
            HTMLElement figure = Dom.append(pair, "figure", "");
            FigureBox.draw(Dom.append(figure, "div", "figure"), lesson.figure(), page);
            Texts.append(Dom.append(figure, "figcaption", ""), lesson.captions().get(page));
        }
        HTMLElement button = Dom.append(item, "button", isFirst ? "primary" : "");
        button.setAttribute("data-leads", "drill");
        Texts.append(button, "coach.practise");
        Dom.onClick(button, () -> practise.accept(lesson.index()));
    }

    @Override
    public void showMoment(Moment moment) {
        timeline.point(moment.index());
        root.text("place", moment.place());
        HTMLElement remarks = root.emptied("remarks");
        for (Message remark : moment.remarks()) {
            Texts.append(Dom.append(remarks, "li", ""), remark);
        }
        FigureBox.draw(root.part("moment"), moment.figure(), 0);
    }

    @Override
    public String inWords(Message message) {
        return Texts.get(message);
    }
}
