package masume.endless.protocol;

import java.util.List;
import masume.core.ByteReader;
import masume.core.ByteWriter;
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
     */
    record Welcome(BoardRules rules, int x, int y, boolean owner, int idleDays) implements Reply {
        @Override
        public String encode() {
            return Fields.join("welcome", rules, x, y, owner ? 1 : 0, idleDays, Request.REVISION);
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

        /** Or else it only sets and takes marks. */
        public boolean opensCells() {
            for (int at = 1; at < changes.length(); at++) {
                if (changes.charAt(at - 1) == ':' && Cells.isOpen(changes.charAt(at))) {
                    return true;
                }
            }
            return false;
        }
    }

    /**
     * Whose the flags and the finished patches are that a snapshot or an update has just brought. Each is
     * {@code index:player}, with spaces between; a patch has the index of its top left cell.
     */
    record Claims(Place block, String flags, String patches) implements Reply {
        @Override
        public String encode() {
            return Fields.join("claims", block, flags, patches);
        }
    }

    record Person(int id, String name, Place cell) {
        private static Person read(Fields in) {
            return new Person(in.number(), in.text(), in.place());
        }

        private String encode() {
            return Fields.join(id, name, cell);
        }
    }

    /** Where another player has clicked. */
    record Pointer(Person who) implements Reply {
        @Override
        public String encode() {
            return Fields.join("pointer", who.encode());
        }
    }

    /** A cell that a player wants the others to look at. */
    record Ping(Person who) implements Reply {
        @Override
        public String encode() {
            return Fields.join("ping", who.encode());
        }
    }

    /** The other players who are nearest, and where. */
    record People(List<Person> others) implements Reply {
        @Override
        public String encode() {
            var line = new StringBuilder("people");
            for (Person other : others) {
                line.append('\t').append(other.encode());
            }
            return line.toString();
        }
    }

    /** A patch has become this player's. Only one of their windows is told, so that it can be counted. */
    record Bonus(int points) implements Reply {
        @Override
        public String encode() {
            return Fields.join("bonus", points);
        }
    }

    /** One minimap tile. Its terrain is a digit for each of its heights, row by row. */
    record Minimap(Place place, MinimapTile tile, String terrain) implements Reply {
        @Override
        public String encode() {
            return Fields.join(
                    "chart", place, new ByteWriter().raw(tile.bytes()).toBase64(), terrain, tile.colours());
        }
    }

    record Rank(int id, String name, int points, int patches) {}

    /** The best players of today, or of all time. */
    record Standings(boolean today, List<Rank> ranks) implements Reply {
        @Override
        public String encode() {
            var line = new StringBuilder(Fields.join("standings", today ? "today" : "all"));
            for (Rank rank : ranks) {
                line.append('\t').append(Fields.join(rank.id(), rank.name(), rank.points(), rank.patches()));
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
        /** Only in a room: the host's browser has not stored the moves that follow. */
        UNSAVED,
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
        String type = in.text();
        return switch (type) {
            case "welcome" -> welcome(in);
            case "secret" -> new Secret(in.text());
            case "you" -> new You(in.number(), in.text());
            case "score" -> new Score(in.number(), in.number(), in.number());
            case "done" -> new Done();
            case "players" -> new Players(in.number());
            case "safe" -> new SafeCells(in.number(), in.number() == 1);
            case "block" -> new Snapshot(in.place(), in.text());
            case "update" -> new Update(in.place(), in.text());
            case "claims" -> new Claims(in.place(), in.text(), in.text());
            case "pointer" -> new Pointer(Person.read(in));
            case "ping" -> new Ping(Person.read(in));
            case "people" -> new People(in.rest(Person::read));
            case "bonus" -> new Bonus(in.number());
            case "chart" -> minimap(in);
            case "standings" -> new Standings(in.text().equals("today"), in.rest(Reply::rank));
            case "created" -> new Created(in.text());
            case "boards" -> new KnownBoards(in.rest(Reply::board));
            case "notice" -> TextInput.constant(in.text(), Notice.values());
            case "error" -> new Failure(ErrorCode.decode(in.text()));
            default -> null;
        };
    }

    private static Minimap minimap(Fields in) {
        var part = new Minimap(
                in.place(), new MinimapTile(ByteReader.ofBase64(in.text()).rest()), in.text());
        part.tile().setColours(in.text());
        return part;
    }

    private static Reply welcome(Fields in) {
        var welcome = new Welcome(in.rules(), in.number(), in.number(), in.number() == 1, in.number());
        return in.hasMore() && in.number() >= Request.REVISION ? welcome : new Failure(ErrorCode.OLD_SERVER);
    }

    private static Rank rank(Fields in) {
        return new Rank(in.number(), in.text(), in.number(), in.number());
    }

    private static KnownBoard board(Fields in) {
        return new KnownBoard(in.text(), in.number() == 1, in.number(), in.number(), in.number(), in.number());
    }
}
