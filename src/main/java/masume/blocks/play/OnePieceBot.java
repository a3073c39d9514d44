package masume.blocks.play;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Game;
import masume.blocks.Piece;
import masume.blocks.Rules;

/** Tries every straight drop of the piece in play, and keys in the best one. The weights are those of El-Tetris. */
public final class OnePieceBot {
    private static final int LANDING_HEIGHT = -4500;
    private static final int ROWS_CLEARED = 3418;
    private static final int ROW_TRANSITIONS = -3218;
    private static final int COLUMN_TRANSITIONS = -9349;
    private static final int HOLES = -7899;
    private static final int WELL_SUMS = -3386;

    private static final int ROWS = Field.VISIBLE_ROWS + 4;
    private static final int RIGHT_WALL = 1 << (Field.WIDTH + 1);

    private final Game game;
    private final Finesse finesse;
    private final List<Command> plan = new ArrayList<>();
    private int plannedAfter = -1;

    public OnePieceBot(Game game) {
        this.game = game;
        this.finesse = new Finesse(game.rules());
    }

    public Command nextCommand() {
        if (plan.isEmpty() || plannedAfter != game.tally().pieces()) {
            plannedAfter = game.tally().pieces();
            plan(bestRoute());
        }
        return plan.remove(0);
    }

    private Finesse.Route bestRoute() {
        List<Finesse.Route> routes = finesse.routes(game.piece().shape());
        Finesse.Route best = routes.get(0);
        int bestValue = Integer.MIN_VALUE;
        for (Finesse.Route route : routes) {
            int value =
                    game.field().fits(route.piece()) ? value(game.field().landing(route.piece())) : Integer.MIN_VALUE;
            if (value > bestValue) {
                best = route;
                bestValue = value;
            }
        }
        return best;
    }

    /** Turns first and then taps across, which needs no held key. */
    private void plan(Finesse.Route route) {
        plan.clear();
        Piece piece = game.piece();
        for (Finesse.Stroke stroke : route.strokes()) {
            Command command = stroke.command();
            if (command == Command.TURN_LEFT || command == Command.TURN_RIGHT) {
                Rules.Turned turned = game.rules().turn(piece, command == Command.TURN_RIGHT ? 1 : 3, game.field());
                piece = turned == null ? piece : turned.piece();
                plan.add(command);
            }
        }
        int across = route.piece().x() - piece.x();
        for (int i = 0; i < Math.abs(across); i++) {
            plan.add(across < 0 ? Command.LEFT : Command.RIGHT);
        }
        plan.add(Command.HARD_DROP);
    }

    private int value(Piece piece) {
        int[] rows = new int[ROWS];
        int kept = 0;
        for (int y = 0; y < ROWS; y++) {
            int row = game.field().row(y);
            if (y >= piece.y() && y <= piece.top()) {
                row |= piece.form().row(y - piece.y()) << piece.x();
            }
            if (row != Field.FULL_ROW) {
                rows[kept++] = row;
            }
        }
        return LANDING_HEIGHT * (piece.y() + piece.top()) / 2 + ROWS_CLEARED * (ROWS - kept) + valueOfStack(rows);
    }

    private static int valueOfStack(int[] rows) {
        int value = 0;
        int roofed = 0;
        for (int y = ROWS - 1; y >= 0; y--) {
            int walled = rows[y] << 1 | 1 | RIGHT_WALL;
            int below = y == 0 ? Field.FULL_ROW : rows[y - 1];
            value += ROW_TRANSITIONS * Integer.bitCount((walled ^ walled >> 1) & RIGHT_WALL - 1);
            value += COLUMN_TRANSITIONS * Integer.bitCount(rows[y] ^ below);
            value += HOLES * Integer.bitCount(roofed & ~rows[y]);
            roofed |= rows[y];
            int wells = ~rows[y] & walled & walled >> 2 & Field.FULL_ROW;
            for (int depth = y; depth >= 0 && (wells & ~rows[depth]) != 0; depth--) {
                wells &= ~rows[depth];
                value += WELL_SUMS * Integer.bitCount(wells);
            }
        }
        return value;
    }
}
