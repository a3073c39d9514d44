package masume.blocks.bot;

import java.util.ArrayList;
import java.util.List;

/** The best few lines of one length, best first. */
final class Beam {
    private final List<Line> lines = new ArrayList<>();
    private final int width;

    Beam(int width) {
        this.width = width;
    }

    List<Line> lines() {
        return lines;
    }

    boolean wouldTake(int value) {
        return lines.size() < width || value > lines.get(width - 1).value();
    }

    /** The same pieces in another order often give the same stack, and would crowd out lines that differ. */
    void add(Line line) {
        int place = 0;
        for (; place < lines.size() && lines.get(place).value() >= line.value(); place++) {
            if (lines.get(place).value() == line.value()
                    && lines.get(place).stack().isSameAs(line.stack())) {
                return;
            }
        }
        lines.add(place, line);
        if (lines.size() > width) {
            lines.remove(width);
        }
    }
}
