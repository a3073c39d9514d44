package masume.mines.web.learn;

import static java.util.Objects.requireNonNull;

import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.MenuEntry;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.presenter.learn.Diagram;
import masume.mines.presenter.learn.LearnPresenter;
import masume.mines.presenter.learn.Lessons;
import masume.mines.presenter.table.HintWording;
import masume.mines.solver.hint.Idea;
import masume.mines.web.CellPicture;
import masume.page.message.Message;
import masume.page.works.Course;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The list of lessons on the menu, and the card above a lesson's puzzle. */
final class LessonDisplay implements Lessons.View {
    private final Root root;
    private @Nullable Idea shown;

    LessonDisplay(Root root) {
        this.root = root;
        for (Idea idea : Idea.values()) {
            HTMLElement button = MenuEntry.append(root.part("lessons"), HintWording.nameOf(idea));
            button.setAttribute("data-idea", TextInput.keyword(idea));
            Dom.append(button, "span", "progress").setAttribute("data-part", "progress-" + TextInput.keyword(idea));
        }
    }

    void connect(LearnPresenter presenter) {
        root.onClick("next-lesson", presenter::nextLesson);
        root.onClick("go-on", presenter::learnNext);
        root.onClick("to-game", presenter::playAfterLesson);
        Dom.on(root.element(), "click", event -> {
            HTMLElement link = Dom.target(event, "[data-idea]");
            if (link != null) {
                Dom.mark(root.element(), "data-from-menu", true);
                presenter.learn(requireNonNull(TextInput.constant(link.getAttribute("data-idea"), Idea.values())));
            }
        });
    }

    @Override
    public void showLesson(@Nullable Idea idea) {
        shown = idea;
        Dom.mark(root.element(), "data-lesson", idea != null);
        if (idea != null) {
            root.text("lesson-number", Message.of("learn.lesson-number", idea.ordinal() + 1, Idea.values().length));
            root.text("lesson-name", HintWording.nameOf(idea));
            root.text("lesson-text", Message.of("learn.lesson." + TextInput.keyword(idea)));
            root.show("next-lesson", idea.ordinal() + 1 < Idea.values().length);
            Dom.scrollToTop();
        }
    }

    @Override
    public void showDiagram(Diagram diagram) {
        Grid grid = diagram.puzzle().grid();
        CellPicture.draw(root.part("diagram"), grid.width(), grid.cells(), diagram, diagram::look);
    }

    @Override
    public void showProgress(Idea idea, int solved) {
        showProgress("progress-" + TextInput.keyword(idea), solved);
        if (idea == shown) {
            showProgress("lesson-progress", solved);
            Dom.mark(root.element(), "data-learnt", solved >= Lessons.GOAL);
        }
    }

    @Override
    public void showCourse(Course<Idea> course) {
        course.show((idea, standing) -> MenuEntry.mark(entryOf(idea), standing));
        Idea next = course.next();
        MenuEntry.offer(root, next == null ? null : HintWording.nameOf(next));
    }

    HTMLElement entryOf(Idea idea) {
        return root.within("lessons").all("button").get(idea.ordinal());
    }

    private void showProgress(String part, int solved) {
        HTMLElement marks = root.emptied(part);
        for (int i = 0; i < Lessons.GOAL; i++) {
            Dom.append(marks, "i", i < solved ? "done" : "");
        }
        Texts.append(Dom.append(marks, "span", "unseen"), "learn.progress", solved, Lessons.GOAL);
    }
}
