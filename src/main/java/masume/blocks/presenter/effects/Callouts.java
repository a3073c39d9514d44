package masume.blocks.presenter.effects;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.core.TextInput;
import masume.page.message.Message;

/** Names each clear, for a moment. */
public final class Callouts {
    @FunctionalInterface
    public interface View {
        /** A feat is more than a plain clear. */
        void showCallouts(List<Message> names, boolean feat);
    }

    private static final int CALLOUT_MILLIS = 1800;
    private static final int QUAD = 4;
    private static final int NEVER = -1;

    private final View view;
    private int calledAt = NEVER;

    public Callouts(View view) {
        this.view = view;
    }

    public void hear(GameEvent event, Game game) {
        if (event instanceof GameEvent.Scored scored && game.rules().namesClears()) {
            callOut(scored.lock(), scored.tally(), game.millis());
        }
    }

    /** A call-out fades on the game's clock, which in a replay may also run backward. */
    public void follow(Game game) {
        if (calledAt != NEVER && Math.abs(game.millis() - calledAt) > CALLOUT_MILLIS) {
            clear();
        }
    }

    public void clear() {
        calledAt = NEVER;
        view.showCallouts(List.of(), false);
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
