package masume.blocks.review;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Finds where a sprint has lost time, by keys that were not needed and by pauses. A cost is in milliseconds. */
final class PaceJudge {
    /** A pause is so many times the usual piece, and so much longer. */
    private static final int PAUSE_FACTOR = 3;

    private static final int LEAST_PAUSE_MILLIS = 700;
    private static final int LEAST_SPARE_KEYS = 2;

    /** Pauses cost more than keys, and would leave no room for those. */
    private static final int MOST_PAUSES = 2;

    private PaceJudge() {}

    static List<CostlyMove> costlyIn(List<PlayedMove> moves) {
        var times = new ArrayList<Integer>();
        int keys = 0;
        for (PlayedMove move : moves) {
            times.add(move.took());
            keys += move.keys() + 1;
        }
        times.sort(Comparator.naturalOrder());
        int usual = times.isEmpty() ? 0 : times.get(times.size() / 2);
        List<CostlyMove> costliest = habits(moves, usual * moves.size() / Math.max(1, keys));
        List<CostlyMove> pauses = pauses(moves, usual);
        costliest.addAll(costliest.isEmpty() ? pauses : pauses.subList(0, Math.min(MOST_PAUSES, pauses.size())));
        return costliest;
    }

    /** The longest first. The first piece waits for the player to begin. */
    private static List<CostlyMove> pauses(List<PlayedMove> moves, int usual) {
        var pauses = new ArrayList<CostlyMove>();
        for (int i = 1; i < moves.size(); i++) {
            int took = moves.get(i).took();
            if (took >= Math.max(PAUSE_FACTOR * usual, usual + LEAST_PAUSE_MILLIS)) {
                pauses.add(new CostlyMove(i, new Drawback(Drawback.Kind.PAUSE, took, usual), null, took - usual));
            }
        }
        pauses.sort(Comparator.comparingInt(pause -> -pause.cost()));
        return pauses;
    }

    /** The faults with one piece in one column and orientation are one habit, and the worst of them stands for it. */
    private static List<CostlyMove> habits(List<PlayedMove> moves, int millisPerKey) {
        var habits = new ArrayList<CostlyMove>();
        for (int i = 0; i < moves.size(); i++) {
            PlayedMove move = moves.get(i);
            int times = 0;
            int spare = 0;
            boolean isWorst = spareKeys(move) > 0;
            for (int k = 0; isWorst && k < moves.size(); k++) {
                PlayedMove other = moves.get(k);
                if (spareKeys(other) > 0
                        && other.place()
                                .moved(0, move.place().y() - other.place().y())
                                .fillsSameCellsAs(move.place())) {
                    times++;
                    spare += spareKeys(other);
                    isWorst = spareKeys(other) < spareKeys(move) || (spareKeys(other) == spareKeys(move) && k >= i);
                }
            }
            if (isWorst && spare >= LEAST_SPARE_KEYS) {
                habits.add(new CostlyMove(
                        i,
                        new Drawback(Drawback.Kind.KEYS, move.keys(), times),
                        move.placement(),
                        spare * millisPerKey));
            }
        }
        return habits;
    }

    private static int spareKeys(PlayedMove move) {
        return move.shortest() == null ? 0 : move.keys() - move.shortest().size();
    }
}
