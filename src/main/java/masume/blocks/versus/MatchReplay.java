package masume.blocks.versus;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.play.Replay;
import masume.blocks.play.Track;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.EnvelopeReader;
import masume.core.Refusal;

/**
 * A match as a link or a saved game: both sides' inputs in each round, and no result.
 *
 * @param bot the {@linkplain BotSetting#code code} of the bot that had the second side, or {@link #FRIEND}
 * @param teller the side of whoever made the link
 */
public record MatchReplay(int seed, int bot, Side teller, List<Part> parts) {
    public static final int FRIEND = 0;

    /** Version 2 can name a bot that is no level. Any other match is written as version 1, which every site can read. */
    private static final Envelope ENVELOPE = new Envelope("v", 2);

    private static final Envelope FIRST_ENVELOPE = new Envelope("v", 1);

    /** One side of one round. A round's first side comes before its second. */
    public record Part(MatchRound.Claim claim, Replay inputs) {}

    public static String encode(Match match, int bot, Side teller) {
        var out = new ByteWriter()
                .number(match.seed())
                .number(bot)
                .number(teller.ordinal())
                .number(match.size());
        for (int i = 0; i < match.size(); i++) {
            MatchRound round = match.round(i);
            for (Side side : Side.values()) {
                Track played = round.lane(side).played();
                // A winner plays on until the news comes. One millisecond of that shows that they had not fallen.
                int millis = Math.min(played.until(), round.isPlayedOut() ? round.millis() + 1 : Integer.MAX_VALUE);
                Replay.writeSteps(
                        out.number(round.isPlayedOut() ? 0 : round.claimOf(side).ordinal()), played, millis);
            }
        }
        return (bot > BotSetting.LEVELS ? ENVELOPE : FIRST_ENVELOPE).wrap(out);
    }

    public static MatchReplay decode(String text) {
        return ENVELOPE.open(text, MatchReplay::readVersion1, MatchReplay::readVersion2);
    }

    /** A link may be long, so a page takes this work in slices, and then calls {@link #from}. */
    public static EnvelopeReader reader(CharSequence link) {
        return ENVELOPE.reader(link);
    }

    public static MatchReplay from(EnvelopeReader reader) {
        return reader.read(MatchReplay::readVersion1, MatchReplay::readVersion2);
    }

    private static MatchReplay readVersion1(ByteReader in) {
        MatchReplay replay = readVersion2(in);
        Refusal.checkIntact(replay.bot <= BotSetting.LEVELS);
        return replay;
    }

    private static MatchReplay readVersion2(ByteReader in) {
        var replay = new MatchReplay(in.number(), in.number(), in.oneOf(Side.values()), new ArrayList<>());
        Refusal.checkIntact(replay.bot == FRIEND || new BotSetting(replay.bot).isSound());
        int rounds = in.upTo(Match.MOST_ROUNDS, "data.too-many-rounds", 1);
        Refusal.checkIntact(rounds > 0);
        for (int i = 0; i < 2 * rounds; i++) {
            MatchRound.Claim claim = in.oneOf(MatchRound.Claim.values());
            Replay inputs = Replay.readSteps(in, MatchRound.setupOf(Match.seedOf(replay.seed, i / 2)));
            if (inputs.stepCount() > MatchRound.MOST_STEPS) {
                throw new Refusal("data.too-many-moves", MatchRound.MOST_STEPS);
            }
            replay.parts.add(new Part(claim, inputs));
        }
        return replay;
    }
}
