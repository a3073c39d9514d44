package masume.blocks.versus;

import masume.blocks.Game;
import masume.core.Figures;

/** What one side has done: rows of attack, those that only cancelled included, with so many pieces in so much time. */
public record Effort(int attack, int pieces, int millis) {
    /** Of a game without attacks. */
    public static Effort of(Game game) {
        return new Effort(0, game.tally().pieces(), game.millis());
    }

    Effort plus(Effort more) {
        return new Effort(attack + more.attack, pieces + more.pieces, millis + more.millis);
    }

    public int tenthsPerMinute() {
        return millis == 0 ? 0 : (int) Math.min(1e9, attack * 600_000.0 / millis + 0.5);
    }

    public String attackPerMinute() {
        return Figures.decimal(tenthsPerMinute(), 1);
    }

    public String attackPerPiece() {
        return Figures.ratio(attack, pieces);
    }

    public String piecesPerSecond() {
        return Figures.perSecond(pieces, millis);
    }
}
