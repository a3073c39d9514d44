package masume.blocks.presenter.versus;

import masume.blocks.versus.Match;
import masume.blocks.versus.Side;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** The two names over the fields, with the rounds that each has won. A race has no rounds. */
public record Matchup(Kind kind, Message own, Message rival, int ownWins, int rivalWins) {
    public enum Kind {
        BOT,
        FRIEND,
        RACE,
        REPLAY
    }

    static Matchup of(Kind kind, Message rival, @Nullable Match match, Side own) {
        return new Matchup(
                kind,
                Message.of("versus.you"),
                rival,
                match == null ? 0 : match.wins(own),
                match == null ? 0 : match.wins(own.other()));
    }
}
