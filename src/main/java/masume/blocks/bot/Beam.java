package masume.blocks.bot;

import java.util.ArrayList;
import java.util.List;

/** The best few plans of one length, best first. */
final class Beam {
    private final List<Plan> plans = new ArrayList<>();
    private final int width;

    Beam(int width) {
        this.width = width;
    }

    List<Plan> plans() {
        return plans;
    }

    boolean wouldTake(int value) {
        return plans.size() < width || value > plans.get(width - 1).value();
    }

    /** The same pieces in another order often give the same stack, and would crowd out plans that differ. */
    void add(Plan plan) {
        int place = 0;
        for (; place < plans.size() && plans.get(place).value() >= plan.value(); place++) {
            if (plans.get(place).value() == plan.value()
                    && plans.get(place).stack().equals(plan.stack())) {
                return;
            }
        }
        plans.add(place, plan);
        if (plans.size() > width) {
            plans.remove(width);
        }
    }
}
