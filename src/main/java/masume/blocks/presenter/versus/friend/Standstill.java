package masume.blocks.presenter.versus.friend;

import java.util.function.Consumer;
import masume.blocks.Mode;
import masume.blocks.versus.Round;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.page.Clock;
import masume.page.Timer;

/**
 * A round that stands still: before it begins, or because a page is hidden or the line is down. Whoever stops it, or can go
 * on again, calls with a new number, and the other answers. It ends when both have said that they can, or after ten seconds.
 */
public final class Standstill {
    public interface Game {
        /** Stops the player's game, if it runs, and tells its millisecond. */
        int freeze();

        boolean canGoOn();

        /** With a countdown that is so much longer than usual, so that both games are at the same millisecond again. */
        void goOn(int extraMillis);

        void onSecond();

        void onExpiry();
    }

    private static final int SECONDS = 10;
    private static final int UNHEARD = -1;

    /** Less than a beat of the countdown. */
    private static final int LONGEST_TRIP_MILLIS = 400;

    private final Clock clock;
    private final Timer timer;
    private final Consumer<ByteWriter> out;
    private final Game game;
    private boolean on;
    private int number;
    private double since;
    private double saidAt;
    private boolean saidGo;
    private boolean away;
    private double countedAt;
    private double awayMillis;

    public Standstill(Clock clock, Consumer<ByteWriter> out, Game game) {
        this.clock = clock;
        this.out = out;
        this.game = game;
        timer = new Timer(clock);
    }

    public int secondsLeft() {
        return Math.max(0, SECONDS - (int) ((clock.now() - since) / 1000));
    }

    /** The page is hidden, or the browser knows that it has no network. */
    public void setAway(boolean isAway) {
        countAbsence();
        away = isAway;
    }

    /** The page has been gone altogether. */
    public void blame() {
        awayMillis = SECONDS * 1000;
    }

    /** Whether this page was away for most of the hold. */
    public boolean isToBlame() {
        countAbsence();
        return awayMillis >= SECONDS * 1000 / 2.0;
    }

    private void countAbsence() {
        awayMillis += on && away ? clock.now() - countedAt : 0;
        countedAt = clock.now();
    }

    public void call() {
        answer(number + 1);
    }

    /** A browser holds a hidden page's timers back, so the time may be up unnoticed. */
    private void answer(int called) {
        number = called;
        if (!on) {
            countAbsence();
            on = true;
            since = clock.now();
            timer.after(1000, this::tick);
        }
        int millis = game.freeze();
        saidGo = game.canGoOn() && secondsLeft() > 0;
        saidAt = clock.now();
        out.accept(
                saidGo
                        ? MessageKind.GO.begin().number(number).number(millis)
                        : MessageKind.HOLD.begin().number(number));
    }

    /** Between rounds only the number is noted. */
    public void hear(MessageKind kind, ByteReader in, boolean inRound) {
        int called = in.number(0, Integer.MAX_VALUE / 2);
        int theirMillis =
                kind == MessageKind.GO ? in.number(0, Mode.VERSUS.goal().millis()) : UNHEARD;
        if (called > number && inRound) {
            answer(called);
        }
        number = Math.max(number, called);
        if (on && saidGo && called == number && theirMillis != UNHEARD) {
            // The friend began to count when this page's call reached them, half the round trip ago.
            int trip = (int) Math.min(LONGEST_TRIP_MILLIS, (clock.now() - saidAt) / 2);
            end();
            game.goOn(Math.max(0, Math.min(Round.LONGEST_LEAD_MILLIS, game.freeze() - theirMillis)) - trip);
        }
    }

    private void tick() {
        if (secondsLeft() > 0) {
            timer.after(1000 - (int) (clock.now() - since) % 1000, this::tick);
            game.onSecond();
        } else {
            game.onExpiry();
        }
    }

    public void end() {
        on = false;
        awayMillis = 0;
        timer.cancel();
    }
}
