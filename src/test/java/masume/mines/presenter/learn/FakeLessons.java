package masume.mines.presenter.learn;

import java.util.Map;
import java.util.TreeMap;
import masume.mines.solver.hint.Idea;
import masume.page.works.Course;

final class FakeLessons implements Lessons.View {
    final Map<Idea, Integer> progress = new TreeMap<>();
    Idea shown;
    Idea next;

    @Override
    public void showLesson(Idea idea) {
        shown = idea;
    }

    @Override
    public void showDiagram(Diagram drawn) {}

    @Override
    public void showProgress(Idea idea, int solved) {
        progress.put(idea, solved);
    }

    @Override
    public void showCourse(Course<Idea> course) {
        next = course.next();
    }
}
