package masume.blocks.presenter.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.blocks.drill.Drill;
import masume.blocks.solver.Dealer;
import masume.blocks.solver.Solver;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.message.StandingNotice;

/** The tries of a drill that varies. One that has gone badly comes back after a few others. */
final class Deals {
    private static final int TRIES_BETWEEN = 3;

    private record Comeback(Drill drill, int due) {}

    private final List<Comeback> comebacks = new ArrayList<>();
    private final Dealer dealer;
    private final Notices notices;
    private final LongWork work;
    private final StandingNotice complaint = new StandingNotice();
    private int count;

    Deals(Environment page, LongWork work, Dealer dealer) {
        this.dealer = dealer;
        this.work = work;
        notices = page.notices();
    }

    /** A deal that is stopped leaves the last try in sight, or the drill as it is written. Neither must come back for that. */
    void bringBack(Drill drill) {
        boolean waits = drill.terms().queues() != null;
        for (Comeback comeback : comebacks) {
            waits |= comeback.drill().equals(drill);
        }
        if (!waits) {
            comebacks.add(new Comeback(drill, count + TRIES_BETWEEN));
        }
    }

    /** Where none can be solved, it says so and deals one all the same. */
    void next(Consumer<Drill> play) {
        if (!comebacks.isEmpty() && comebacks.get(0).due() <= count) {
            count++;
            play.accept(comebacks.remove(0).drill());
            return;
        }
        work.run(Message.of("drill.deal.working"), Message.of("editor.cannot-open"), dealer, () -> {
            count++;
            play.accept(dealer.dealt());
            if (dealer.verdict() != Solver.Verdict.SOLVED) {
                complaint.replaceWith(notices.show(Message.of("drill.deal." + TextInput.keyword(dealer.verdict()))));
            }
        });
    }

    void close() {
        complaint.dismiss();
    }
}
