package masume.blocks.presenter.versus.friend;

import masume.blocks.versus.MatchRound;

/** Where a match between friends stands. */
public sealed interface Phase {
    /** Before a match, or between its rounds. The next round begins when both are ready. */
    record Lobby(boolean ready, boolean friendIsReady) implements Phase {}

    /** A round has begun, and its end has not been shown. It may be held. */
    record InRound(MatchRound round) implements Phase {}

    /** A round has stopped, and this page cannot know its result until it hears from the friend's. */
    record Undecided() implements Phase {}
}
