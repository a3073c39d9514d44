package masume.blocks.presenter.drill;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Attempt.Outcome;
import masume.blocks.drill.Drill;
import masume.blocks.drill.MirrorImage;
import masume.blocks.reach.Stack;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.daily.PuzzleEvent;
import org.jspecify.annotations.Nullable;

/** One deal of a drill: the attempt at it, its hints, and how it has gone. */
final class Try {
    private final Drill drill;
    private final Attempt attempt;
    private final Hints hints;
    private final List<Field> shapes;
    private final Consumer<PuzzleEvent> onTrouble;
    private boolean hasPlacedSinceSlip;
    private boolean troubled;
    private boolean solved;

    Try(
            Environment page,
            Drill drill,
            int fromPage,
            Consumer<PuzzleEvent> onTrouble,
            BiConsumer<GameEvent, Game> listener) {
        this.onTrouble = onTrouble;
        this.drill = drill;
        attempt = new Attempt(
                drill,
                fromPage,
                requireNonNullElse(page.parameters().seed(), page.entropy().seed()),
                listener);
        hints = new Hints(new LongWork(page), drill, attempt);
        shapes = MirrorImage.shapesOf(drill);
    }

    Drill drill() {
        return drill;
    }

    Attempt attempt() {
        return attempt;
    }

    Hints hints() {
        return hints;
    }

    /** To be called after each input. */
    void judge() {
        if (attempt.judge()) {
            hints.forget();
            hasPlacedSinceSlip = true;
            solved |= isDone();
            if (attempt.outcome() != Outcome.OPEN && !isDone()) {
                troubled = true;
                markTakenBack();
            }
        }
    }

    boolean isDone() {
        return attempt.outcome() == Outcome.SOLVED || attempt.outcome() == Outcome.PLAYED_OUT;
    }

    /** A look at the solution of what has been solved is no help. */
    void markHelped() {
        if (!solved) {
            troubled = true;
            hasPlacedSinceSlip = false;
            onTrouble.accept(PuzzleEvent.HELP);
        }
    }

    /** Failing, going back or leaving. However many placements that undoes, it is one slip. */
    void markTakenBack() {
        if (hasPlacedSinceSlip && !solved) {
            onTrouble.accept(PuzzleEvent.SLIP);
        }
        hasPlacedSinceSlip = false;
    }

    /** It has failed, has needed help, or is being left halfway. */
    boolean hasGoneBadly() {
        return drill.hasGoal() && (troubled || (!solved && attempt.turn() > 0));
    }

    /** Whether the placements could be the solution of the drill as it is written, which they cannot in its mirror image. */
    boolean canBeKeptFor(Drill written) {
        boolean same = written.start().field().hasTilesOf(drill.start().field())
                && (written.terms().queues() != null
                        || written.start().queue().equals(drill.start().queue()));
        return same
                && attempt.turn() > 0
                && (attempt.outcome() == Outcome.SOLVED || !shapes.isEmpty() || !drill.hasGoal());
    }

    /** A hint's place, or else the shape to build: its mirror image, once the player has gone for that. */
    @Nullable
    Field dots() {
        Stack built = Stack.of(attempt.game().field());
        boolean mirrored = shapes.size() > 1
                && !built.isWithin(Stack.of(shapes.get(0)))
                && built.isWithin(Stack.of(shapes.get(1)));
        Field hinted = hints.dots();
        return hinted != null || shapes.isEmpty() ? hinted : shapes.get(mirrored ? 1 : 0);
    }
}
