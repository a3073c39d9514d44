package masume.blocks;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Sets games up from pictures, and draws them again. */
public final class Games {
    private Games() {}

    public static Game game(Mode mode) {
        return new Game(new Setup(mode, 1, 1), event -> {});
    }

    public static Game gameWith(Mode mode, String picture) {
        return fill(game(mode), picture);
    }

    /** The picture's last line is the floor. A letter is a cell of that piece, and # any cell. */
    public static Game fill(Game game, String picture) {
        List<String> rows = picture.lines().toList();
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                char cell = rows.get(rows.size() - 1 - y).charAt(x);
                if (cell != '.') {
                    game.field().set(x, y, cell == '#' ? Tile.O : Tile.valueOf("" + cell));
                }
            }
        }
        return game;
    }

    public static Game with(Game game, Shape shape, int turns, int x, int y) {
        game.replacePiece(new Piece(shape, turns, x, y));
        return game;
    }

    public static String picture(Game game) {
        var picture = new StringBuilder();
        for (int y = game.field().height() - 1; y >= 0; y--) {
            for (int x = 0; x < Field.WIDTH; x++) {
                Tile tile = game.field().tile(x, y);
                picture.append(
                        tile == Tile.EMPTY
                                ? '.'
                                : tile == Tile.O || tile == Tile.GARBAGE
                                        ? '#'
                                        : tile.name().charAt(0));
            }
            picture.append('\n');
        }
        return picture.toString();
    }

    public static void pass(Game game, int millis) {
        for (int i = 0; i < millis; i++) {
            game.tick();
        }
    }

    /** Fills so many rows at the floor but for the last column, and drops an upright I down that. */
    public static void clear(Game game, int rows) {
        for (int y = 0; y < 4; y++) {
            for (int x = 0; x < Field.WIDTH; x++) {
                game.field().set(x, y, Tile.O);
            }
        }
        game.field().removeFullRows();
        with(fill(game, "#########.\n".repeat(rows)), Shape.I, 1, 9, 0).apply(Command.HARD_DROP);
        pass(game, game.rules().clearMillis());
    }

    public static int levelOf(Mode mode, int millis) {
        return 1 + mode.levelsGained(0, millis);
    }

    /** Each empty cell that has a filled one above it, as ten times its row plus its column. */
    public static Set<Integer> holesIn(Field field) {
        var holes = new TreeSet<Integer>();
        for (int x = 0; x < Field.WIDTH; x++) {
            boolean covered = false;
            for (int y = field.height() - 1; y >= 0; y--) {
                covered |= field.tile(x, y) != Tile.EMPTY;
                if (covered && field.tile(x, y) == Tile.EMPTY) {
                    holes.add(10 * y + x);
                }
            }
        }
        return holes;
    }
}
