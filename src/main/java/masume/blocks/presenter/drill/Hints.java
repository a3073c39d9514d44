package masume.blocks.presenter.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.solver.DrillHint;
import masume.core.TextInput;
import masume.page.LongWork;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The two presses of Hint for one try: whether the goal can still be reached, and then where the next piece goes. */
final class Hints {
    /** By command, as on the buttons. */
    private static final List<String> KEYS = List.of("←", "→", "↓", "", "↻", "↺", "180°");

    private final LongWork work;
    private final Drill drill;
    private final Attempt attempt;

    /** The solution that was found last. */
    private List<Piece> known;

    private @Nullable DrillHint hint;
    private @Nullable Piece place;

    Hints(LongWork work, Drill drill, Attempt attempt) {
        this.work = work;
        this.drill = drill;
        this.attempt = attempt;
        known = drill.solution();
    }

    /** The attempt is at another turn. */
    void forget() {
        work.cancel();
        hint = null;
        place = null;
    }

    /** The callbacks show what has been found, and take the attempt back to the start of a turn. */
    void press(Runnable show, IntConsumer goTo) {
        DrillHint last = hint;
        if (last != null && !last.solution().isEmpty()) {
            Piece next = last.solution().get(0);
            if (last.turn() != attempt.turn() || !canStillPlace(next)) {
                goTo.accept(last.turn());
            }
            hint = last;
            place = next;
            show.run();
        } else if (!work.isRunning()) {
            var search = new DrillHint(drill, attempt, known);
            work.run(Message.of("drill.solving"), Message.of("drill.hint.given-up"), search, () -> {
                hint = search;
                known = search.solution().isEmpty() ? known : search.solution();
                show.run();
            });
        }
    }

    /** The piece may have been lowered past its way, or the hold been used. */
    private boolean canStillPlace(Piece next) {
        Game game = attempt.game();
        return game.piece().shape() == next.shape() ? attempt.routeTo(next) != null : game.canHold();
    }

    /** Its cells, to be shown as dots. */
    @Nullable
    Field dots() {
        return place == null ? null : new Field().with(place);
    }

    /** Null if none has been asked for at this turn. */
    @Nullable
    Message words() {
        if (place != null) {
            Message put = Message.of(
                    attempt.game().piece().shape() == place.shape() ? "drill.hint.put" : "drill.hint.hold",
                    place.shape().name());
            String keys = keysTo(place);
            return keys.isEmpty() ? put : Message.of("site.two-sentences", put, Message.of("drill.hint.keys", keys));
        }
        if (hint == null) {
            return null;
        }
        List<Piece> placed = attempt.placed();
        String blamed = hint.turn() >= 0 && hint.turn() < placed.size()
                ? placed.get(hint.turn()).shape().name()
                : "";
        return Message.of("drill.hint." + TextInput.keyword(hint.kind()), hint.turn() + 1, blamed);
    }

    /** From the piece's entry, for a tuck or a spin. Empty where it is only steered and dropped. */
    private String keysTo(Piece next) {
        Field field = attempt.game().field();
        Piece entered = attempt.game().rules().enter(next.shape(), field);
        List<Routes.Step> route = entered == null
                ? null
                : Routes.between(entered, next, drill.aim().spinOf(next.shape()), field, false);
        var keys = new ArrayList<String>();
        for (int i = 1; route != null && i < route.size(); i++) {
            Command command = route.get(i).command();
            if (command != Command.SOFT_DROP || i == 1 || route.get(i - 1).command() != command) {
                keys.add(KEYS.get(command.ordinal()));
            }
        }
        int lowered = keys.indexOf(KEYS.get(Command.SOFT_DROP.ordinal()));
        return lowered >= 0 && lowered < keys.size() - 1 ? String.join(" ", keys) : "";
    }
}
