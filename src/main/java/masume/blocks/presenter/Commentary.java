package masume.blocks.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.blocks.play.Finesse;
import masume.blocks.play.Run;
import masume.core.TextInput;
import masume.page.Message;
import masume.page.Setting;
import org.jspecify.annotations.Nullable;

/** The words beside the field: what a clear is called, and the shortest keys after a placement that took too many. */
final class Commentary {
    private static final int CALLOUT_MILLIS = 1800;
    private static final int QUAD = 4;
    private static final int NEVER = -1;

    private final BlocksView view;
    private final Setting<Boolean> advises;
    private int calledAt = NEVER;

    Commentary(BlocksView view, Setting<Boolean> advises) {
        this.view = view;
        this.advises = advises;
    }

    void hear(GameEvent event, Run run) {
        if (event instanceof GameEvent.Locked || event == GameEvent.Simple.UNDONE) {
            advise(run.technique().advice());
        } else if (event instanceof GameEvent.Scored scored
                && run.game().rules().namesClears()) {
            callOut(scored.lock(), scored.tally(), run.game().millis());
        }
    }

    /** A call-out fades on the game's clock, which in a replay may also run backward. */
    void follow(Game game) {
        if (calledAt != NEVER && Math.abs(game.millis() - calledAt) > CALLOUT_MILLIS) {
            calledAt = NEVER;
            view.showCallouts(new ArrayList<>(), false);
        }
    }

    void clear() {
        calledAt = NEVER;
        view.showCallouts(new ArrayList<>(), false);
        advise(null);
    }

    private void advise(@Nullable List<Finesse.Stroke> shortest) {
        var strokes = new ArrayList<Message>();
        if (shortest != null && advises.get()) {
            for (Finesse.Stroke stroke : shortest) {
                strokes.add(Message.of("blocks.stroke." + TextInput.keyword(stroke)));
            }
            strokes.add(Message.of("blocks.stroke.drop"));
        }
        view.showAdvice(strokes);
    }

    private void callOut(GameEvent.Locked lock, Tally tally, int millis) {
        var names = new ArrayList<Message>();
        add(names, lock.rows() > 0 && tally.chain() > 1, "back-to-back", 0);
        add(names, lock.spin() != Spin.NONE, TextInput.keyword(lock.spin()), 0);
        add(names, lock.rows() > 0, "" + lock.rows(), 0);
        add(names, tally.combo() > 1, "combo", tally.combo() - 1);
        add(names, lock.perfectClear(), "perfect", 0);
        if (!names.isEmpty()) {
            calledAt = millis;
            view.showCallouts(names, names.size() > 1 || lock.rows() == QUAD || lock.spin() != Spin.NONE);
        }
    }

    private static void add(List<Message> names, boolean earned, String name, int count) {
        if (earned) {
            names.add(Message.of("blocks.clear." + name, count));
        }
    }
}
