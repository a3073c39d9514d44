package masume.endless.protocol;

import java.util.ArrayList;
import java.util.List;
import masume.core.Base64Url;
import masume.core.Refusal;
import masume.core.TextInput;
import org.jspecify.annotations.Nullable;

/** What a referee can say. Several replies travel together, a line each. */
public sealed interface Reply {
    String encode();

    /**
     * The board's facts, and a spot at the edge of its opened land.
     *
     * @param idleDays after how many days without a visitor the board is deleted, or 0 for never
     * @param revision which requests the referee knows: see {@link Request#REVISION}
     */
    record Welcome(BoardRules rules, int x, int y, boolean owner, int idleDays, int revision) implements Reply {
        @Override
        public String encode() {
            return Fields.join("welcome", rules, x, y, owner ? 1 : 0, idleDays, revision);
        }
    }

    /** A new player's secret. It is said once, and the server keeps only its hash. */
    record Secret(String code) implements Reply {
        @Override
        public String encode() {
            return Fields.join("secret", code);
        }
    }

    record You(int id, String name) implements Reply {
        @Override
        public String encode() {
            return Fields.join("you", id, name);
        }
    }

    record Score(int points, int streak, int frozenMillis) implements Reply {
        @Override
        public String encode() {
            return Fields.join("score", points, streak, frozenMillis);
        }
    }

    /** Ends the answer to a click, whatever came of it. */
    record Done() implements Reply {
        @Override
        public String encode() {
            return "done";
        }
    }

    record Players(int count) implements Reply {
        @Override
        public String encode() {
            return Fields.join("players", count);
        }
    }

    /** How many safe cells of a bounded board are still covered. It is an estimate while some mines are not laid yet. */
    record SafeCells(int count, boolean exact) implements Reply {
        @Override
        public String encode() {
            return Fields.join("safe", count, exact ? 1 : 0);
        }
    }

    /** A block's masked cells: a string for each row, with spaces between. */
    record Snapshot(Place block, String rows) implements Reply {
        @Override
        public String encode() {
            return Fields.join("block", block, rows);
        }
    }

    /** Changed cells of one block, each as {@code index:character}, with spaces between. */
    record Update(Place block, String changes) implements Reply {
        @Override
        public String encode() {
            return Fields.join("update", block, changes);
        }
    }

    /** Where another player has clicked. */
    record Pointer(int id, String name, int x, int y) implements Reply {
        @Override
        public String encode() {
            return Fields.join("pointer", id, name, x, y);
        }
    }

    /** One minimap tile. Its terrain is a digit for each of its heights, row by row, or nothing from an earlier release. */
    record Minimap(Place place, MinimapTile tile, String terrain) implements Reply {
        @Override
        public String encode() {
            return Fields.join("chart", place, Base64Url.encode(tile.bytes()), terrain);
        }
    }

    record Rank(int id, String name, int points) {}

    record Ranking(boolean today, List<Rank> ranks) implements Reply {
        @Override
        public String encode() {
            var line = new StringBuilder(Fields.join("ranking", today ? "today" : "all"));
            for (Rank rank : ranks) {
                line.append('\t').append(Fields.join(rank.id(), rank.name(), rank.points()));
            }
            return line.toString();
        }
    }

    record Created(String board) implements Reply {
        @Override
        public String encode() {
            return Fields.join("created", board);
        }
    }

    /** A private board that the player owns or has visited, with their points there and the days since they last were. */
    record KnownBoard(String name, boolean own, int width, int height, int points, int daysAgo) {}

    record KnownBoards(List<KnownBoard> boards) implements Reply {
        @Override
        public String encode() {
            var line = new StringBuilder("boards");
            for (KnownBoard it : boards) {
                line.append('\t')
                        .append(Fields.join(
                                it.name(), it.own() ? 1 : 0, it.width(), it.height(), it.points(), it.daysAgo()));
            }
            return line.toString();
        }
    }

    /** Something that the whole board should know. */
    enum Notice implements Reply {
        FINISHED,
        RESET,
        MAINTENANCE,
        DISK_FULL,
        BACK_TO_NORMAL;

        @Override
        public String encode() {
            return Fields.join("notice", TextInput.keyword(this));
        }
    }

    /** A request was refused, and changed nothing. */
    record Failure(ErrorCode code) implements Reply {
        public static Failure of(Refusal refusal) {
            return new Failure(ErrorCode.of(refusal));
        }

        @Override
        public String encode() {
            return Fields.join("error", code.encode());
        }
    }

    /** Null for a kind of reply that a later release has added. For the same reason, further fields are ignored. */
    static @Nullable Reply decode(String line) {
        var in = new Fields(line);
        return switch (in.text()) {
            case "welcome" ->
                new Welcome(
                        in.rules(),
                        in.number(),
                        in.number(),
                        in.number() == 1,
                        in.number(),
                        in.hasMore() ? in.number() : 1);
            case "secret" -> new Secret(in.text());
            case "you" -> new You(in.number(), in.text());
            case "score" -> new Score(in.number(), in.number(), in.number());
            case "done" -> new Done();
            case "players" -> new Players(in.number());
            case "safe" -> new SafeCells(in.number(), in.number() == 1);
            case "block" -> new Snapshot(in.place(), in.text());
            case "update" -> new Update(in.place(), in.text());
            case "pointer" -> new Pointer(in.number(), in.text(), in.number(), in.number());
            case "chart" ->
                new Minimap(in.place(), new MinimapTile(Base64Url.decode(in.text())), in.hasMore() ? in.text() : "");
            case "ranking" -> new Ranking(in.text().equals("today"), ranks(in));
            case "created" -> new Created(in.text());
            case "boards" -> new KnownBoards(boards(in));
            case "notice" -> TextInput.constant(in.text(), Notice.values());
            case "error" -> new Failure(ErrorCode.decode(in.text()));
            default -> null;
        };
    }

    private static List<Rank> ranks(Fields in) {
        var ranks = new ArrayList<Rank>();
        while (in.hasMore()) {
            ranks.add(new Rank(in.number(), in.text(), in.number()));
        }
        return ranks;
    }

    private static List<KnownBoard> boards(Fields in) {
        var boards = new ArrayList<KnownBoard>();
        while (in.hasMore()) {
            boards.add(new KnownBoard(in.text(), in.number() == 1, in.number(), in.number(), in.number(), in.number()));
        }
        return boards;
    }
}
