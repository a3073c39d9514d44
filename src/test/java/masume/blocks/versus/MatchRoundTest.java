package masume.blocks.versus;

import static masume.blocks.versus.Side.FIRST;
import static masume.blocks.versus.Side.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import masume.blocks.Command;
import masume.blocks.Games;
import masume.blocks.Tile;
import masume.blocks.bot.Skill;
import masume.blocks.play.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchRoundTest {
    private static void topOutAt(MatchRound round, Side side, int millis) {
        round.run(side).game().tickUntil(millis);
        while (!round.run(side).game().isOver()) {
            round.run(side).apply(Command.HARD_DROP);
        }
    }

    @Test
    void bothSidesGetTheSamePiecesAndEachRoundOthers() {
        var match = new Match(5);
        match.addRound();
        assertThat(match.round(0).run(FIRST).game().previews())
                .isEqualTo(match.round(0).run(SECOND).game().previews())
                .isNotEqualTo(match.round(1).run(FIRST).game().previews());
    }

    @Test
    void aRoundIsOpenUntilTheOtherSideHasOutlivedTheMillisecond() {
        var round = new MatchRound(1);
        topOutAt(round, FIRST, 100);
        round.run(SECOND).game().tickUntil(100);
        assertThat(round.isOver()).isFalse();
        round.run(SECOND).game().tick();
        assertThat(round.winner()).isEqualTo(SECOND);
    }

    @ParameterizedTest
    @CsvSource({"99, FIRST", "100,", "101, SECOND"})
    void whoeverTopsOutLaterWins(int secondAt, Side winner) {
        var round = new MatchRound(1);
        topOutAt(round, FIRST, 100);
        topOutAt(round, SECOND, secondAt);
        assertThat(round.isOver()).isTrue();
        assertThat(round.winner()).isEqualTo(winner);
    }

    @ParameterizedTest
    @CsvSource({"FORFEIT, NONE, SECOND", "WIN, NONE, FIRST", "WIN, FORFEIT, FIRST", "WIN, WIN,", "FORFEIT, FORFEIT,"})
    void aClaimDecidesTheRoundAndClaimsThatDisagreeAreADraw(
            MatchRound.Claim first, MatchRound.Claim second, Side winner) {
        var round = new MatchRound(1);
        round.claim(FIRST, first);
        round.claim(SECOND, second);
        assertThat(round.isOver()).isTrue();
        assertThat(round.winner()).isEqualTo(winner);
    }

    @Test
    void playBeatsAClaim() {
        var round = new MatchRound(1);
        round.claim(FIRST, MatchRound.Claim.WIN);
        topOutAt(round, FIRST, 100);
        topOutAt(round, SECOND, 200);
        assertThat(round.winner()).isEqualTo(SECOND);
    }

    @Test
    void drawsEndAMatchAfterNineRounds() {
        Matches.Player idle = (round, side) -> moment -> topOutAt(round, side, 1);
        Match match = Matches.play(1, idle, idle);
        assertThat(match.size()).isEqualTo(9);
        assertThat(match.leader()).isNull();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void theSameInputsGiveTheSameRoundInWhateverPortionsTheyCome(int seed) {
        MatchRound played = Matches.play(new MatchRound(seed), Matches.bot(Skill.STRONG), Matches.bot(Skill.REGULAR));
        var copy = new MatchRound(seed);
        var random = new Random(seed);
        while (!copy.isOver()) {
            Side side = Side.values()[random.nextInt(2)];
            Track all = played.lane(side).played();
            Track given = copy.lane(side).given();
            int until = Math.min(all.until(), given.until() + random.nextInt(900));
            while (given.size() < all.size() && all.millis(given.size()) <= until) {
                given.add(all.millis(given.size()), all.input(given.size()));
            }
            given.extendTo(until);
            copy.follow(Integer.MAX_VALUE);
        }
        Side loser = played.winner().other();
        assertThat(copy.winner()).isEqualTo(played.winner());
        assertThat(copy.effort(loser.other())).isEqualTo(played.effort(loser.other()));
        assertThat(Games.picture(copy.run(loser).game()))
                .isEqualTo(Games.picture(played.run(loser).game()));
        assertThat(played.run(loser).game().field().tile(0, 0) == Tile.GARBAGE
                        || played.run(loser).game().field().tile(1, 0) == Tile.GARBAGE)
                .isTrue();
    }
}
