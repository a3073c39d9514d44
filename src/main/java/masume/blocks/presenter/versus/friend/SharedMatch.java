package masume.blocks.presenter.versus.friend;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import masume.blocks.Mode;
import masume.blocks.play.Track;
import masume.blocks.versus.Match;
import masume.blocks.versus.Round;
import masume.blocks.versus.Side;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Refusal;
import masume.page.Clock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a match the same on two pages. Each sends only its own inputs, and works the rest out. After a lost line both tell
 * everything again, so nothing needs confirming; a page that has been reloaded gets its own inputs back too.
 */
public final class SharedMatch {
    /** Which keeps a message far below what a line takes. */
    private static final int STEPS_IN_MESSAGE = 500;

    /** Whoever comes later may well be someone else. */
    private static final int KEPT_MILLIS = 60_000;

    private final Clock clock;
    private final Side own;
    private final Consumer<ByteWriter> out;
    private @Nullable Match match;

    /** 0 if the friend does not have this match. */
    private int id;

    private int sentSteps;
    private int sentUntil;
    private double lostAt;
    private boolean offered;
    private boolean greeted;
    private boolean restoring;
    private boolean inStep;

    public SharedMatch(Clock clock, Side own, Consumer<ByteWriter> out) {
        this.clock = clock;
        this.own = own;
        this.out = out;
    }

    public @Nullable Match match() {
        return match;
    }

    /** Null unless one is under way. */
    public @Nullable Round liveRound() {
        return match == null || restoring || match.latest().isOver() ? null : match.latest();
    }

    /** The line is up, and both have told what they know. */
    public boolean isInStep() {
        return inStep;
    }

    /** The match is on its way from the friend. */
    public boolean isRestoring() {
        return restoring;
    }

    private boolean isUnderWay() {
        return match != null && id != 0 && !match.isOver();
    }

    public void connect() {
        offered = isUnderWay() && clock.now() - lostAt < KEPT_MILLIS;
        out.accept(MessageKind.HELLO.begin().number(id).flag(offered));
    }

    public void disconnect() {
        lostAt = inStep ? clock.now() : lostAt;
        if (restoring) {
            match = null;
            id = 0;
        }
        greeted = false;
        restoring = false;
        inStep = false;
    }

    /** For the host: the next round, or a new match with this seed and id. */
    public void beginRound(int seed, int newId) {
        boolean goesOn = isUnderWay();
        Match begun = addRound(
                goesOn ? id : newId, seed, goesOn ? requireNonNull(match).size() : 0);
        tellRound(begun, begun.size() - 1);
    }

    private Match addRound(int matchId, int seed, int index) {
        if (index == 0) {
            match = new Match(seed);
        } else {
            requireNonNull(match).addRound();
        }
        id = matchId;
        sentSteps = 0;
        sentUntil = 0;
        return match;
    }

    /** Sends what the player's game has done since the last time. */
    public void flush() {
        if (match != null && id != 0 && greeted && !restoring) {
            Track played = match.latest().lane(own).played();
            if (played.size() > sentSteps || played.until() > sentUntil) {
                tellMoves(match.size() - 1, own, played, sentSteps);
            }
        }
    }

    public void plead(Round.Plea plea) {
        flush();
        requireNonNull(match).latest().plead(own, plea);
        if (greeted) {
            tellPlea(match, match.size() - 1, own);
        }
    }

    /** Refuses what makes no sense. */
    public void hear(MessageKind kind, ByteReader in) {
        Refusal.checkIntact(greeted == (kind != MessageKind.HELLO));
        switch (kind) {
            case HELLO -> hearHello(in.number(), in.flag());
            case ROUND -> hearRound(in.number(), in.number(), in.number());
            case MOVES -> hearMoves(roundIn(in), sideIn(in), in);
            case PLEA -> roundIn(in).plead(sideIn(in), in.oneOf(Round.Plea.values()));
            default -> {
                restoring = false;
                inStep = true;
            }
        }
    }

    /** Of two different matches, the host's goes first. */
    private void hearHello(int theirId, boolean theyOffer) {
        boolean same = id != 0 && id == theirId;
        greeted = true;
        if (same || (offered && (own == Side.FIRST || !theyOffer))) {
            tellAll(requireNonNull(match), !same);
        } else {
            // A result stays in sight.
            match = match != null && match.isOver() && !theyOffer ? match : null;
            id = 0;
            restoring = theyOffer;
        }
        out.accept(MessageKind.TOLD.begin());
    }

    private void hearRound(int matchId, int seed, int index) {
        int known = match != null && matchId == id ? match.size() : 0;
        if (index < 0 || index >= known) {
            boolean isDue = index == 0 ? !isUnderWay() : isUnderWay() && liveRound() == null;
            Refusal.checkIntact(matchId != 0 && index == known && isDue && (own == Side.SECOND || restoring));
            addRound(matchId, seed, index);
        }
    }

    private Round roundIn(ByteReader in) {
        Refusal.checkIntact(match != null && id != 0);
        return requireNonNull(match).round(in.number(0, match.size() - 1));
    }

    private Side sideIn(ByteReader in) {
        Side side = in.oneOf(Side.values());
        Refusal.checkIntact(side != own || restoring);
        return side;
    }

    private static void hearMoves(Round round, Side side, ByteReader in) {
        Track given = round.lane(side).given();
        int until = in.number(0, Mode.VERSUS.goal().millis());
        int first = in.number(0, given.size());
        int end = first + in.number(0, Math.min(STEPS_IN_MESSAGE, Round.MOST_STEPS - first));
        Track.checkPace(end, until);
        for (int index = first; index < end; index++) {
            int step = in.number();
            if (index == given.size()) {
                given.addChecked(step >>> 4, step & 15, until);
            }
        }
        given.extendTo(until);
        round.follow(Integer.MAX_VALUE);
    }

    private void tellAll(Match told, boolean theirsToo) {
        for (int index = 0; index < told.size(); index++) {
            tellRound(told, index);
            tellMoves(index, own, told.round(index).lane(own).played(), 0);
            tellPlea(told, index, own);
            if (theirsToo) {
                tellMoves(
                        index, own.other(), told.round(index).lane(own.other()).given(), 0);
                tellPlea(told, index, own.other());
            }
        }
    }

    private void tellRound(Match told, int index) {
        out.accept(MessageKind.ROUND.begin().number(id).number(told.seed()).number(index));
    }

    private void tellPlea(Match told, int index, Side side) {
        out.accept(MessageKind.PLEA
                .begin()
                .number(index)
                .number(side.ordinal())
                .number(told.round(index).plea(side).ordinal()));
    }

    private void tellMoves(int round, Side side, Track track, int first) {
        int end = first;
        do {
            int start = end;
            end = Math.min(track.size(), start + STEPS_IN_MESSAGE);
            ByteWriter message = MessageKind.MOVES
                    .begin()
                    .number(round)
                    .number(side.ordinal())
                    .number(end < track.size() ? track.millisBefore(end) : track.until())
                    .number(start)
                    .number(end - start);
            for (int index = start; index < end; index++) {
                message.number((track.millis(index) - track.millisBefore(index)) << 4 | track.code(index));
            }
            out.accept(message);
        } while (end < track.size());
        if (side == own) {
            sentSteps = track.size();
            sentUntil = track.until();
        }
    }
}
