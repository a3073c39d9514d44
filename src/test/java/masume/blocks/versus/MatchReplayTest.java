package masume.blocks.versus;

import static masume.core.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import masume.blocks.Games;
import masume.blocks.bot.Skill;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.core.Rng;
import masume.testing.Fixtures;
import masume.testing.Mutations;
import org.junit.jupiter.api.Test;

class MatchReplayTest {
    private static final Match MATCH = Matches.play(3, Matches.bot(Skill.REGULAR), Matches.bot(Skill.STRONG));
    private static final String LINK = MatchReplay.encode(MATCH, 4, Side.FIRST);

    @Test
    void aReplayGivesTheMatchAgainAndIsWrittenTheSame() {
        Match again = Matches.replayed(LINK);
        assertThat(Matches.summary(again)).isEqualTo(Matches.summary(MATCH));
        assertThat(MatchReplay.encode(again, 4, Side.FIRST)).isEqualTo(LINK);
    }

    @Test
    void recordedMatchesGiveTheirResults() {
        assertThat(Fixtures.table("versus-1.tsv"))
                .hasSize(3)
                .allSatisfy(row ->
                        assertThat(Matches.summary(Matches.replayed(row[1]))).isEqualTo(row[0]));
    }

    @Test
    void seekingShowsWhatPlayingThroughShows() {
        var steady = new MatchPlayback(MatchReplay.decode(LINK));
        var jumping = new MatchPlayback(MatchReplay.decode(LINK));
        steady.finish();
        jumping.finish();
        var random = new Random(1);
        for (int position = 0; position <= steady.length(); position += 900) {
            jumping.at(random.nextInt(steady.length()));
            assertThat(look(jumping.at(position))).isEqualTo(look(steady.at(position)));
        }
        assertThat(steady.at(steady.length()).index()).isEqualTo(MATCH.size() - 1);
    }

    private static String look(MatchPlayback.Moment moment) {
        MatchRound round = moment.round();
        return moment.index() + " " + round.millis() + round.meter(Side.FIRST)
                + Games.picture(round.run(Side.FIRST).game()) + round.effort(Side.SECOND);
    }

    @Test
    void aRoundAfterOneThatHasNotEndedIsRefused() {
        var match = new Match(1);
        match.addRound();
        assertRefused("data.damaged", () -> Matches.replayed(MatchReplay.encode(match, 1, Side.FIRST)));
    }

    @Test
    void damageGivesARefusalOrAMatchThatCanBeWrittenAgain() {
        var random = new Rng(1);
        int opened = 0;
        for (int i = 0; i < 600; i++) {
            String sample = Fixtures.table("versus-1.tsv").get(i % 3)[1];
            Match match;
            try {
                match = Matches.replayed(Mutations.rewrapped(sample, random));
            } catch (Refusal refusal) {
                assertThat(refusal.key()).startsWith("data.");
                continue;
            }
            opened++;
            assertThat(Matches.replayed(MatchReplay.encode(match, 1, Side.FIRST))
                            .leader())
                    .isEqualTo(match.leader());
        }
        assertThat(opened).isPositive();
    }

    @Test
    void aLimitThatIsPassedIsNamed() {
        var envelope = new Envelope("v", 1);
        assertRefused(
                "data.too-many-rounds",
                () -> MatchReplay.decode(envelope.wrap(
                        new ByteWriter().number(1).number(1).number(0).number(10))),
                9);
        assertRefused(
                "data.too-many-minutes",
                () -> MatchReplay.decode(envelope.wrap(new ByteWriter()
                        .number(1)
                        .number(1)
                        .number(0)
                        .number(1)
                        .number(0)
                        .number(3_600_001))),
                60);
    }
}
