package masume.blocks.presenter.drill;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Field;
import masume.blocks.Piece;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Attempt.Outcome;
import masume.blocks.drill.Drill;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.PlayerInput;
import masume.blocks.presenter.drill.DrillView.Button;
import masume.blocks.presenter.drill.DrillView.Screen;
import masume.blocks.presenter.effects.Effects;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.time.FrameLoop;
import masume.page.time.Timer;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** The drill in sight: playing it, going back and forward in the attempt, and its pages. */
public final class Practice implements PlayerInput {

    /**
     * @param stock if it is one of the site's own
     * @param isDraft the player is its author, and may keep the attempt as its solution
     * @param isListed it is the site's own or the host's, and another comes after it
     */
    record Task(Drill drill, @Nullable StockWork stock, boolean isDraft, boolean isListed) {}

    private final Environment page;
    private final DrillView view;
    private final DrillInput drillInput;
    private final Pager pager;
    private final Effects effects;
    private final FrameLoop loop;
    private final Timer ending;
    private final Runnable onSolved;
    private final Runnable goOn;
    private @Nullable Task task;
    private @Nullable Attempt attempt;
    private @Nullable Field shape;
    private double startedAt = -1;

    /** The second callback leads to the next drill of a list. */
    Practice(Environment page, DrillView view, Runnable onSolved, Runnable goOn) {
        this.page = page;
        this.view = view;
        this.onSolved = onSolved;
        this.goOn = goOn;
        drillInput = new DrillInput(page);
        pager = new Pager(page, view);
        effects = new Effects(page.clock());
        loop = new FrameLoop(page.clock(), this::frame);
        ending = new Timer(page.clock());
    }

    /** Pages without a goal are there to be read, so they come first. */
    void open(Task next) {
        task = next;
        shape = next.drill().shape();
        view.showTitle(Wording.title(next.drill(), next.stock()));
        begin(0);
        boolean onlyField = next.drill().pages().isEmpty();
        if (next.drill().aim().kind() == Aim.Kind.NONE && (onlyField || !next.isDraft())) {
            showPages();
        }
    }

    void close() {
        task = null;
        attempt = null;
        drillInput.steer(null);
        pager.close();
    }

    private void begin(int fromPage) {
        int seed = requireNonNullElse(page.parameters().seed(), page.entropy().seed());
        attempt = new Attempt(requireNonNull(task).drill(), fromPage, seed, (event, game) -> {
            if (!page.visibility().prefersStillness()) {
                effects.hear(event, game);
            }
        });
        goTo(0);
    }

    List<Piece> placed() {
        return attempt == null ? new ArrayList<>() : attempt.placed();
    }

    /** As a figure counts its pages, where the task comes before a solution. */
    int pageInSight() {
        return pager.isOpen() ? pager.index() + requireNonNull(task).drill().pagesAddedInFigure() : 0;
    }

    public void undo() {
        goTo(attempt == null ? 0 : attempt.turn() - 1);
    }

    public void redo() {
        goTo(attempt == null ? 0 : attempt.turn() + 1);
    }

    public void retry() {
        goTo(0);
    }

    private void goTo(int turn) {
        if (attempt != null) {
            pager.close();
            effects.stop();
            attempt.goTo(turn);
            startedAt = attempt.turn() == 0 ? -1 : Math.max(0, startedAt);
            drillInput.steer(attempt.outcome() == Outcome.OPEN ? attempt.run() : null);
            show();
        }
    }

    public void showPages() {
        if (task != null && !task.drill().diagrams().isEmpty()) {
            retry();
            drillInput.steer(null);
            pager.open(task.drill().diagrams());
            show();
        }
    }

    public void turnPage(int direction) {
        if (pager.isOpen()) {
            pager.step(direction);
            show();
        }
    }

    public void closePages() {
        if (pager.isOpen()) {
            begin(requireNonNull(attempt).hasGoal() ? 0 : pager.index());
        }
    }

    @Override
    public boolean wantsKeys() {
        return task != null;
    }

    @Override
    public boolean isPlaying() {
        return attempt != null && attempt.outcome() == Outcome.OPEN && !pager.isOpen();
    }

    /** The drop that ended the attempt may have been meant for one more piece. */
    @Override
    public boolean proceed() {
        if (attempt == null || isPlaying() || ending.isPending()) {
            return false;
        }
        if (pager.isOpen()) {
            closePages();
        } else if (offersNext()) {
            goOn.run();
        } else {
            retry();
        }
        return true;
    }

    @Override
    public void press(Action action, double time) {
        if (action == Action.RESTART) {
            retry();
        } else if (action == Action.UNDO) {
            undo();
        } else if (action == Action.PAUSE) {
            closePages();
        } else if (isPlaying()) {
            play(action, time);
        } else if (action == Action.LEFT || action == Action.RIGHT) {
            turnPage(action == Action.LEFT ? -1 : 1);
        }
    }

    private void play(Action action, double time) {
        Attempt played = requireNonNull(attempt);
        if (startedAt < 0) {
            startedAt = page.clock().now();
            page.embeddingPage().started();
        }
        drillInput.press(action, time);
        played.judge();
        if (played.outcome() != Outcome.OPEN) {
            drillInput.steer(null);
            ending.after(PlayerInput.ENDING_MILLIS, () -> {});
        }
        if (played.outcome() == Outcome.SOLVED || played.outcome() == Outcome.PLAYED_OUT) {
            onSolved.run();
            page.embeddingPage().ended(true, played.turn(), (int) (page.clock().now() - startedAt));
        }
        show();
    }

    /** A key that was down before the drill began does nothing. */
    @Override
    public void hold(Action action, double time) {}

    @Override
    public void release(Action action, double time) {
        drillInput.release(action, time);
        redraw();
    }

    private boolean offersNext() {
        return requireNonNull(task).isListed()
                && (requireNonNull(attempt).outcome() == Outcome.SOLVED || attempt.outcome() == Outcome.PLAYED_OUT);
    }

    private void show() {
        Task shown = requireNonNull(task);
        Attempt played = requireNonNull(attempt);
        String comment = pager.isOpen() ? pager.page().words() : "";
        view.showNote(
                comment.isEmpty() || comment.equals(shown.drill().title())
                        ? Wording.goal(shown.drill(), shown.stock())
                        : Message.of("site.as-typed", comment));
        view.offer(Button.UNDO, played.turn() > 0);
        view.offer(Button.REDO, played.canRedo());
        view.offer(Button.SHOW_PAGES, !shown.drill().diagrams().isEmpty());
        view.offer(Button.NEXT_DRILL, offersNext());
        view.offer(
                Button.KEEP,
                shown.isDraft()
                        && played.turn() > 0
                        && (played.outcome() == Outcome.SOLVED || shape != null || !played.hasGoal()));
        if (played.outcome() != Outcome.OPEN) {
            view.showOutcome(Message.of("drill.outcome." + TextInput.keyword(played.outcome())));
        }
        view.showScreen(
                switch (played.outcome()) {
                    case OPEN -> startedAt < 0 ? Screen.READY : Screen.PLAYING;
                    case SOLVED, PLAYED_OUT -> Screen.SOLVED;
                    case OUT_OF_PIECES, TOPPED_OUT, ASTRAY -> Screen.FAILED;
                });
        redraw();
    }

    void redraw() {
        loop.request();
    }

    private void frame() {
        if (pager.isOpen()) {
            pager.draw();
        } else if (attempt != null) {
            drillInput.advance();
            view.draw(attempt.game(), effects, shape);
            if (drillInput.isHolding() || effects.isActive()) {
                loop.request();
            }
        }
    }
}
