package masume.blocks.presenter.versus.friend;

import masume.blocks.versus.MatchRound;
import masume.blocks.versus.MatchRound.Claim;
import masume.blocks.versus.Side;

/**
 * What the two sides have said on stopping the latest round. One claim decides nothing, since the other may contradict it, so
 * the round is given them only once both are known.
 */
final class Claims {
    private final Claim[] said = {Claim.NONE, Claim.NONE};

    Claim of(Side side) {
        return said[side.ordinal()];
    }

    boolean has(Side side) {
        return of(side) != Claim.NONE;
    }

    void note(MatchRound round, Side side, Claim claim) {
        said[side.ordinal()] = claim;
        if (has(Side.FIRST) && has(Side.SECOND)) {
            round.claim(Side.FIRST, of(Side.FIRST));
            round.claim(Side.SECOND, of(Side.SECOND));
        }
    }
}
