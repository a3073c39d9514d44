package masume.blocks.presenter.drill;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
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
import masume.blocks.solver.Dealer;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.daily.PuzzleEvent;
import masume.page.message.Message;
import masume.page.time.FrameLoop;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** The drill in sight: playing it, going back and forward in the attempt, and its pages. */
public final class Practice implements PlayerInput {

    /**
     * What is to be played.
     *
     * @param drill as it is written. Null for one that is all made by its dealer
     * @param dealer if its tries differ
     * @param isDraft the player is its author, and may keep the attempt as its solution
     * @param isListed it is the site's own or the host's, and another comes after it
     */
    record Task(
            Message title,
            @Nullable Message tip,
            @Nullable Drill drill,
            @Nullable Dealer dealer,
            boolean isDraft,
            boolean isListed) {}

    /** What the page around it hears. */
    interface Listener {
        void onDealt(Drill drill);

        void on(PuzzleEvent event);

        /** To the next drill of a list. */
        void goOn();
    }

    private final Environment page;
    private final DrillView view;
    private final DrillInput drillInput;
    private final Pager pager;
    private final Effects effects;
    private final FrameLoop loop;
    private final Timer ending;
    private final LongWork dealing;
    private final Listener listener;
    private @Nullable Task task;
    private @Nullable Deals deals;
    private @Nullable Try current;
    private double startedAt = -1;

    Practice(Environment page, DrillView view, Listener listener) {
        this.page = page;
        this.view = view;
        this.listener = listener;
        dealing = new LongWork(page);
        drillInput = new DrillInput(page);
        pager = new Pager(page, view);
        effects = new Effects(page.clock());
        loop = new FrameLoop(page.clock(), this::frame);
        ending = new Timer(page.clock());
        page.visibility().onLeft(this::giveUp);
    }

    void open(Task next) {
        task = next;
        view.showTitle(next.title());
        view.showVaried(next.dealer() != null);
        if (next.dealer() == null) {
            beginFirst(requireNonNull(next.drill()));
        } else {
            // The field is in sight, and Retry at hand, however long the dealing takes.
            if (next.drill() != null) {
                begin(next.drill(), 0);
            }
            deals = new Deals(page, dealing, next.dealer());
            deals.next(this::beginFirst);
        }
    }

    /** Pages without a goal are there to be read, so they come first. */
    private void beginFirst(Drill drill) {
        begin(drill, 0);
        if (drill.aim().kind() == Aim.Kind.NONE
                && (drill.pages().isEmpty() || !requireNonNull(task).isDraft())) {
            showPages();
        }
    }

    void close() {
        dealing.cancel();
        if (deals != null) {
            deals.close();
        }
        giveUp();
        if (current != null) {
            current.hints().forget();
        }
        task = null;
        deals = null;
        current = null;
        drillInput.steer(null);
        pager.close();
    }

    private void begin(Drill drill, int fromPage) {
        if (current != null) {
            current.hints().forget();
        }
        current = new Try(page, drill, fromPage, listener::on, (event, game) -> {
            if (!page.visibility().prefersStillness()) {
                effects.hear(event, game);
            }
        });
        listener.onDealt(drill);
        goTo(0);
    }

    List<Piece> placed() {
        return current == null ? new ArrayList<>() : current.attempt().placed();
    }

    /** As a figure counts its pages, where the task comes before a solution. */
    int pageInSight() {
        return pager.isOpen() ? pager.index() + requireNonNull(current).drill().pagesAddedInFigure() : 0;
    }

    public void undo() {
        takeBackTo(current == null ? 0 : current.attempt().turn() - 1);
    }

    public void redo() {
        goTo(current == null ? 0 : current.attempt().turn() + 1);
    }

    public void retry() {
        if (deals == null) {
            takeBackTo(0);
        } else if (!dealing.isRunning()) {
            Try left = current;
            if (left != null && left.hasGoneBadly()) {
                deals.bringBack(left.drill());
            }
            deals.next(drill -> begin(drill, 0));
        }
    }

    public void hint() {
        if (current != null && offersHint(current)) {
            current.markHelped();
            current.hints().press(this::show, this::goTo);
        }
    }

    private boolean offersHint(Try shown) {
        return shown.drill().hasGoal() && !shown.isDone() && !dealing.isRunning();
    }

    private void takeBackTo(int turn) {
        giveUp();
        goTo(turn);
    }

    private void giveUp() {
        if (current != null) {
            current.markTakenBack();
        }
    }

    private void goTo(int turn) {
        if (current != null) {
            Attempt attempt = current.attempt();
            pager.close();
            effects.stop();
            current.hints().forget();
            attempt.goTo(turn);
            startedAt = attempt.turn() == 0 ? -1 : Math.max(0, startedAt);
            drillInput.steer(attempt.outcome() == Outcome.OPEN ? attempt.run() : null);
            show();
        }
    }

    public void showPages() {
        if (current != null && !current.drill().diagrams().isEmpty()) {
            current.markHelped();
            goTo(0);
            drillInput.steer(null);
            pager.open(current.drill().diagrams());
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
        if (pager.isOpen() && requireNonNull(current).drill().hasGoal()) {
            goTo(0);
        } else if (pager.isOpen()) {
            begin(requireNonNull(current).drill(), pager.index());
        }
    }

    @Override
    public boolean wantsKeys() {
        return task != null;
    }

    @Override
    public boolean isPlaying() {
        return current != null
                && current.attempt().outcome() == Outcome.OPEN
                && !pager.isOpen()
                && !dealing.isRunning();
    }

    /** The drop that ended the attempt may have been meant for one more piece. */
    @Override
    public boolean proceed() {
        if (current == null || isPlaying() || ending.isPending()) {
            return false;
        }
        if (pager.isOpen()) {
            closePages();
        } else if (offersNext() && deals == null) {
            listener.goOn();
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
        Try played = requireNonNull(current);
        if (startedAt < 0) {
            startedAt = page.clock().now();
            page.embeddingPage().started();
        }
        drillInput.press(action, time);
        played.judge();
        if (played.attempt().outcome() != Outcome.OPEN) {
            drillInput.steer(null);
            ending.after(PlayerInput.ENDING_MILLIS, () -> {});
        }
        if (played.isDone()) {
            listener.on(PuzzleEvent.SOLVED);
            page.embeddingPage()
                    .ended(true, played.attempt().turn(), (int) (page.clock().now() - startedAt));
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
        return requireNonNull(task).isListed() && requireNonNull(current).isDone();
    }

    private void show() {
        Task shown = requireNonNull(task);
        Try played = requireNonNull(current);
        Drill drill = played.drill();
        Attempt attempt = played.attempt();
        String comment = pager.isOpen() ? pager.page().words() : "";
        Message note = comment.isEmpty() || comment.equals(drill.title())
                ? Wording.goal(drill, shown.tip())
                : Message.of("site.as-typed", comment);
        view.showNote(requireNonNullElse(played.hints().words(), note));
        view.offer(Button.UNDO, attempt.turn() > 0);
        view.offer(Button.REDO, attempt.canRedo());
        view.offer(Button.HINT, offersHint(played));
        view.offer(Button.SHOW_PAGES, !drill.diagrams().isEmpty());
        view.offer(Button.NEXT_DRILL, offersNext());
        view.offer(Button.KEEP, shown.isDraft() && played.canBeKeptFor(requireNonNull(shown.drill())));
        if (attempt.outcome() != Outcome.OPEN) {
            view.showOutcome(Wording.outcome(drill, attempt.outcome()));
        }
        view.showScreen(
                switch (attempt.outcome()) {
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
        } else if (current != null) {
            drillInput.advance();
            view.draw(current.attempt().game(), effects, current.dots());
            if (drillInput.isHolding() || effects.isActive()) {
                loop.request();
            }
        }
    }
}
