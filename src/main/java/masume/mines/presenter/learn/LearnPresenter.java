package masume.mines.presenter.learn;

import masume.core.Refusal;
import masume.mines.presenter.Gesture;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;
import masume.page.Environment;
import masume.page.Links;
import masume.page.Slices;
import masume.page.editor.Publishing;
import masume.page.editor.Route;
import org.jspecify.annotations.Nullable;

/** Leads between the menu, a puzzle and the editor, as the fragment says. */
public final class LearnPresenter {
    private final Environment page;
    private final LearnView view;
    private final Slices slices;
    private final PuzzleEditor editor;
    private final Route route;

    /** The text of the puzzle that is being asked. */
    private @Nullable String linked;

    private @Nullable Quiz quiz;

    public LearnPresenter(Environment page, LearnView view) {
        this.page = page;
        this.view = view;
        slices = new Slices(page.clock());
        editor = new PuzzleEditor(page, view, slices);
        route = new Route(page, this::show);
    }

    public void open() {
        route.start();
    }

    public PuzzleEditor editor() {
        return editor;
    }

    public Publishing publishing() {
        return new Publishing(page, () -> {
            String text = route.isAtEditor() && editor.text().confirmUsable()
                    ? editor.text().text()
                    : linked;
            return text == null ? null : "learn/#" + fragmentOf(text);
        });
    }

    public void on(Gesture gesture, int cell, double time) {
        if (route.isAtEditor()) {
            editor.on(gesture, cell);
        } else if (quiz != null) {
            quiz.on(gesture, cell);
        }
    }

    public void again() {
        if (quiz != null && quiz.isSolved()) {
            quiz = quiz.anew();
        } else if (quiz != null) {
            quiz.goOn();
        }
    }

    public void ask(Example example) {
        route.go(fragmentOf(example.text(view.editor())));
    }

    public void tryDraft() {
        if (editor.text().confirmUsable()) {
            route.go(fragmentOf(editor.text().text()));
        }
    }

    /** The puzzle in sight, or from the menu the draft. */
    public void edit() {
        edit(linked);
    }

    private void edit(@Nullable String text) {
        if (text != null) {
            editor.text().replace(text);
        }
        route.go(Route.EDITOR);
    }

    public void toMenu() {
        route.go("");
    }

    private String fragmentOf(String text) {
        return Links.fragment(page.address(), "text", text);
    }

    private void show(String fragment) {
        slices.cancel();
        quiz = null;
        linked = null;
        editor.text().setOpen(route.isAtEditor());
        refusing(() -> {
            linked = Links.textIn(page.address(), fragment, "text");
            if (linked != null) {
                ask(new Judge(PuzzleText.read(linked)));
            } else {
                view.showScreen(route.isAtEditor() ? LearnView.Screen.EDITING : LearnView.Screen.MENU);
            }
        });
    }

    private void ask(Judge judge) {
        slices.run(
                judge,
                () -> refusing(() -> {
                    judge.check();
                    PuzzleFace.present(judge.puzzle(), view);
                    quiz = new Quiz(page, view, slices, judge);
                }));
    }

    private void refusing(Runnable opening) {
        try {
            opening.run();
        } catch (Refusal cause) {
            String text = linked;
            linked = null;
            view.showScreen(LearnView.Screen.MENU);
            route.refuse(cause, text == null ? null : () -> edit(text));
        }
    }
}
