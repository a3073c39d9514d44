package masume.blocks.presenter.versus.friend;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Mode;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Refusal;

/** What two friends' pages say to each other. A message travels as base64url: the number of its kind, and then its fields. */
public sealed interface FriendMessage {
    /** Two pages meet only if theirs are the same. */
    int VERSION = 2;

    int LONGEST = 8000;

    /** Its place in this list is what is sent, so a new kind goes last. */
    enum Kind {
        HELLO,
        ALL_SENT,
        ROUND_BEGINS,
        MOVES,
        CLAIMED,
        READY,
        HOLD,
        GO_ON
    }

    ByteWriter write();

    /**
     * The first on each connection.
     *
     * @param matchId 0 if the sender has no match
     * @param lacksOwnInputs its page ended in mid-play, before it could save the last of them
     */
    record Hello(int matchId, boolean lacksOwnInputs) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.HELLO).number(matchId).flag(lacksOwnInputs);
        }
    }

    /** The sender has answered the hello with all that it knows of the match. */
    record AllSent() implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.ALL_SENT);
        }
    }

    record RoundBegins(int matchId, int seed, int round) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.ROUND_BEGINS).number(matchId).number(seed).number(round);
        }
    }

    /** One input, so many milliseconds after the one before. */
    record Step(int gap, int code) {}

    /**
     * One side's inputs.
     *
     * @param until the millisecond that its game has reached
     * @param first how many of its steps came before these
     */
    record Moves(int round, Side side, int until, int first, List<Step> steps) implements FriendMessage {
        /** Which keeps a message far below what a data channel takes. */
        static final int MOST_STEPS = 500;

        @Override
        public ByteWriter write() {
            ByteWriter out = begin(Kind.MOVES)
                    .number(round)
                    .number(side.ordinal())
                    .number(until)
                    .number(first)
                    .number(steps.size());
            steps.forEach(step -> out.number(step.gap() << 4 | step.code()));
            return out;
        }
    }

    /** What a side has said on stopping a round. A page speaks for its friend's side only to rule that they have forfeited. */
    record Claimed(int round, Side side, MatchRound.Claim claim) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.CLAIMED).number(round).number(side.ordinal()).number(claim.ordinal());
        }
    }

    /** Whether the sender wants the next round to begin. */
    record Ready(boolean ready) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.READY).flag(ready);
        }
    }

    /** The sender's game stands still, and cannot go on yet. Each new hold has a higher number.
     *
     * @param away its player has left the page, and forfeits the round unless they are back in time
     */
    record Hold(int number, boolean away) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.HOLD).number(number).flag(away);
        }
    }

    /** The sender's game can go on after this hold, from this millisecond. */
    record GoOn(int number, int millis) implements FriendMessage {
        @Override
        public ByteWriter write() {
            return begin(Kind.GO_ON).number(number).number(millis);
        }
    }

    private static ByteWriter begin(Kind kind) {
        return new ByteWriter().number(kind.ordinal());
    }

    default String encode() {
        return write().toBase64();
    }

    /** Refuses what is malformed. Whether a message fits the match is for its receiver to say. */
    static FriendMessage decode(String text) {
        Refusal.checkIntact(text.length() <= LONGEST);
        var in = ByteReader.ofBase64(text);
        FriendMessage message = switch (in.oneOf(Kind.values())) {
            case HELLO -> new Hello(in.number(), in.flag());
            case ALL_SENT -> new AllSent();
            case ROUND_BEGINS -> new RoundBegins(in.number(), in.number(), in.number());
            case MOVES ->
                new Moves(
                        in.number(),
                        in.oneOf(Side.values()),
                        millis(in),
                        in.number(0, MatchRound.MOST_STEPS),
                        steps(in));
            case CLAIMED -> new Claimed(in.number(), in.oneOf(Side.values()), in.oneOf(MatchRound.Claim.values()));
            case READY -> new Ready(in.flag());
            case HOLD -> new Hold(holdNumber(in), in.flag());
            case GO_ON -> new GoOn(holdNumber(in), millis(in));
        };
        in.end();
        return message;
    }

    private static int millis(ByteReader in) {
        return in.number(0, Mode.VERSUS.goal().millis());
    }

    /** It leaves room to count on. */
    private static int holdNumber(ByteReader in) {
        return in.number(0, Integer.MAX_VALUE / 2);
    }

    private static List<Step> steps(ByteReader in) {
        var steps = new ArrayList<Step>();
        for (int left = in.number(0, Moves.MOST_STEPS); left > 0; left--) {
            int step = in.number();
            steps.add(new Step(step >>> 4, step & 15));
        }
        return steps;
    }
}
