package masume.probe;

import java.util.ArrayList;
import java.util.function.Consumer;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.BotPlayer;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.play.Run;
import masume.blocks.review.BotGames;
import masume.blocks.review.MoveLog;
import masume.blocks.solver.Dealer;
import masume.blocks.solver.DrillHint;
import masume.blocks.solver.QueueDealer;
import masume.blocks.solver.Setups;
import masume.blocks.solver.SpinDealer;
import masume.blocks.versus.BotSetting;
import masume.core.Rng;
import masume.core.TextInput;

/** The solver and the review of blocks, timed in the browser. */
final class CoachTimings {
    /** Those below it were used while making them. */
    private static final int FIRST_FRESH_SEED = 1_000_000;

    private static final int TRIES = 50;

    private final Consumer<Runnable> time;

    CoachTimings(Consumer<Runnable> time) {
        this.time = time;
    }

    void rates() {
        for (String lines : Setups.RATES) {
            time.accept(() -> Setups.rate(lines));
        }
    }

    /** Given the stock drills, with a form feed between them. In each try, a hint follows a slip. */
    void hints(String drills) {
        var dealers = new ArrayList<Dealer>();
        for (String text : TextInput.split(drills, '\f')) {
            dealers.add(new QueueDealer(DrillText.read(text), FIRST_FRESH_SEED));
        }
        for (int grade = 1; grade <= SpinDealer.GRADES; grade++) {
            dealers.add(new SpinDealer(grade, FIRST_FRESH_SEED));
        }
        var rng = new Rng(FIRST_FRESH_SEED);
        for (Dealer dealer : dealers) {
            for (int i = 0; i < TRIES; i++) {
                Drill drill = Setups.deal(dealer);
                var hint = new DrillHint(drill, Setups.withSlip(drill, rng), drill.solution());
                time.accept(hint::finish);
            }
        }
    }

    /** Three minutes at three pieces a second, with more and with fewer mistakes. */
    void reviews() {
        for (int game = 0; game < 10; game++) {
            var run = new Run(new Setup(Mode.ZEN, FIRST_FRESH_SEED + game, 1));
            new BotPlayer(run, BotSetting.of(1 + game % 5, 180), game, () -> 0).playUntil(180_000);
            time.accept(() -> BotGames.review(MoveLog.of(run.replay())));
        }
    }
}
