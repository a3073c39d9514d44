package masume.blocks.solver;

import java.util.List;
import masume.blocks.Command;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.core.Rng;
import masume.core.TextInput;

/** Drills for the solver's tests and timings. Rows and lines have a slash between them. */
public final class Setups {
    /** Each field and its queues, with the rate that solution-finder 1.43 gives. */
    public static final List<String> RATES = List.of(
            "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X/queue: *p4=514 of 840",
            "XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX..../queue: *p4=362 of 840",
            "XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX..../queue: T,*p4=744 of 840",
            "XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX..../queue: *p4=396 of 840",
            "XX......XX/XX......XX/queue: [^T]p4=72 of 360",
            "X........./XX.......X/XXX.....XX/XXXX...XXX/queue: *p7=4860 of 5040",
            "XX......../XXX......./XXXXX...../XXXXXX..../queue: *p7=4240 of 5040",
            "........../XX.......X/XXX....XXX/XXXX...XXX/queue: *p7=4536 of 5040",
            "XXX......./XXX......./XXX......./XXX......./queue: *p7=5040 of 5040");

    private Setups() {}

    /** What follows an equals sign is left out. */
    public static Drill drill(String lines) {
        return DrillText.read(TextInput.split(lines, '=').get(0).replace('/', '\n'));
    }

    public static ClearRate rate(String lines) {
        var rate = new ClearRate(drill(lines));
        rate.finish();
        return rate;
    }

    public static Drill deal(Dealer dealer) {
        dealer.finish();
        return dealer.dealt();
    }

    /** The solution's first placements, and then a piece that is turned and moved at random before it is dropped. */
    public static Attempt withSlip(Drill drill, Rng rng) {
        Attempt attempt = Attempt.ofSolution(drill);
        attempt.goTo(rng.below(attempt.turn()));
        for (int turns = rng.below(4); turns > 0; turns--) {
            attempt.run().apply(Command.TURN_RIGHT);
        }
        Command side = rng.below(2) == 0 ? Command.LEFT : Command.RIGHT;
        for (int shifts = rng.below(6); shifts > 0; shifts--) {
            attempt.run().apply(side);
        }
        attempt.run().apply(Command.HARD_DROP);
        attempt.judge();
        return attempt;
    }
}
