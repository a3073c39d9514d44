package masume.blocks.versus;

import java.util.ArrayList;
import java.util.List;

/**
 * The garbage between two games, worked out from their locks in the order of time.
 *
 * <p>The games need not be equally far. What rises at a lock was sent at least {@link #DELAY_MILLIS} before, and an
 * attack cancels the oldest rows first, so nothing that the other side has done since can change it. That is why a
 * player can go on while a friend's last inputs are still on their way.
 */
final class Exchange {
    static final int DELAY_MILLIS = 500;
    private static final int MOST_RISING = 8;

    /** The hole is the one that its attack, if any, will have. */
    record Lock(int millis, boolean clears, int attack, int hole) {}

    private record Rows(int sentAt, int count, int hole) {}

    private static final class Account {
        final List<Lock> unsettled = new ArrayList<>();
        final List<Rows> waiting = new ArrayList<>();

        /** A hole for each row that rose at the latest lock, from the first to rise. */
        final List<Integer> risen = new ArrayList<>();

        int attack;
        int pieces;

        Account copy() {
            var copy = new Account();
            copy.unsettled.addAll(unsettled);
            copy.waiting.addAll(waiting);
            copy.attack = attack;
            copy.pieces = pieces;
            return copy;
        }

        int nextLockAt() {
            return unsettled.isEmpty() ? Integer.MAX_VALUE : unsettled.get(0).millis();
        }

        /** Takes the oldest row out of the meter, and tells its hole. */
        int takeRow() {
            Rows oldest = waiting.remove(0);
            if (oldest.count() > 1) {
                waiting.add(0, new Rows(oldest.sentAt(), oldest.count() - 1, oldest.hole()));
            }
            return oldest.hole();
        }
    }

    private final Account first;
    private final Account second;

    Exchange() {
        this(new Account(), new Account());
    }

    private Exchange(Account first, Account second) {
        this.first = first;
        this.second = second;
    }

    Exchange copy() {
        return new Exchange(first.copy(), second.copy());
    }

    private Account of(Side side) {
        return side == Side.FIRST ? first : second;
    }

    /** Tells the hole of each row that rises. The other side's locks must be known up to the delay before this one. */
    List<Integer> add(Side side, Lock lock) {
        of(side).unsettled.add(lock);
        return asOf(lock.millis()).of(side).risen;
    }

    /** No more locks will be added up to this moment, so they need not be worked out again. */
    void settle(int millis) {
        while (Math.min(first.nextLockAt(), second.nextLockAt()) <= millis) {
            enter(first.nextLockAt() <= second.nextLockAt() ? Side.FIRST : Side.SECOND);
        }
    }

    private void enter(Side side) {
        Account own = of(side);
        Lock lock = own.unsettled.remove(0);
        own.pieces++;
        own.attack += lock.attack();
        own.risen.clear();
        int left = lock.attack();
        for (; left > 0 && !own.waiting.isEmpty(); left--) {
            own.takeRow();
        }
        if (left > 0) {
            of(side.other()).waiting.add(new Rows(lock.millis(), left, lock.hole()));
        }
        while (!lock.clears()
                && own.risen.size() < MOST_RISING
                && !own.waiting.isEmpty()
                && isRipe(own.waiting.get(0), lock.millis())) {
            own.risen.add(own.takeRow());
        }
    }

    private static boolean isRipe(Rows rows, int millis) {
        return millis - rows.sentAt() >= DELAY_MILLIS;
    }

    /** Going by the locks that are known. */
    private Exchange asOf(int millis) {
        if (Math.min(first.nextLockAt(), second.nextLockAt()) > millis) {
            return this;
        }
        Exchange ahead = copy();
        ahead.settle(millis);
        return ahead;
    }

    Meter meter(Side side, int millis) {
        int waiting = 0;
        int ripe = 0;
        for (Rows rows : asOf(millis).of(side).waiting) {
            waiting += rows.count();
            ripe += isRipe(rows, millis) ? rows.count() : 0;
        }
        return new Meter(waiting, ripe);
    }

    Effort effort(Side side, int millis) {
        Account account = asOf(millis).of(side);
        return new Effort(account.attack, account.pieces, millis);
    }
}
