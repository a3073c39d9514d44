package masume.endless;

import static java.util.Objects.requireNonNullElseGet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.Consumer;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Mirror;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;

/** A referee with an archive in memory, and clients that talk to it through the real codec. */
public final class TestBoard implements Archive {
    public final Map<String, String> sheets = new HashMap<>();

    /** While this is not null, reads wait in it, as they do for IndexedDB. */
    Queue<Runnable> slowReads;

    Referee referee;
    long now = 1_000_000;
    int blocksAllowed = Integer.MAX_VALUE;

    private final Mines mines;
    private final Seat.Gate gate = new Seat.Gate() {
        @Override
        public void admit(boolean far) {}

        @Override
        public void admitLand(int blocks) {
            if (blocks > blocksAllowed) {
                throw ErrorCode.TOO_MUCH_LAND.refusal();
            }
            blocksAllowed -= blocks;
        }
    };

    public final class Guest {
        final List<String> heard = new ArrayList<>();
        final Mirror mirror = new Mirror(this::send);
        final Seat seat;

        Guest(int id) {
            seat = new Seat(requireNonNullElseGet(referee.player(id), () -> player(id)), false, gate, this::hear);
            referee.join(seat, new Request.Join("default", ""));
            settle();
        }

        void send(Request request) {
            referee.receive(seat, Request.decode(request.encode()));
        }

        private void hear(String lines) {
            for (String line : lines.split("\n")) {
                heard.add(line);
                if (Reply.decode(line) instanceof Reply.Welcome welcome) {
                    mirror.rejoin(welcome.rules());
                }
                mirror.apply(Reply.decode(line));
            }
        }

        Guest look(int left, int top, int right, int bottom) {
            mirror.look(left, top, right, bottom);
            settle();
            return this;
        }

        Guest click(Request.Click.Kind kind, int x, int y) {
            mirror.click(kind, x, y);
            settle();
            return this;
        }

        String last(String type) {
            return heard.stream()
                    .filter(line -> line.startsWith(type))
                    .reduce("", (earlier, later) -> later)
                    .replace('\t', ' ');
        }
    }

    public TestBoard(BoardRules rules, Mines mines) {
        this.mines = mines;
        sheets.put(Board.KEY, new Board(rules, 7).encode());
        reopen();
    }

    void reopen() {
        referee = new Referee(Board.decode(sheets.get(Board.KEY)), this, mines, 0);
    }

    public Guest join(int id) {
        return new Guest(id);
    }

    boolean round() {
        boolean more = referee.work(now);
        referee.announceCounts(now);
        referee.flush().forEach(Runnable::run);
        return more;
    }

    void settle() {
        while (round() || (slowReads != null && !slowReads.isEmpty())) {
            if (slowReads != null && !slowReads.isEmpty()) {
                slowReads.remove().run();
            }
        }
    }

    @Override
    public void read(String key, Consumer<String> found) {
        String sheet = sheets.get(key);
        if (slowReads == null) {
            found.accept(sheet);
        } else {
            slowReads.add(() -> found.accept(sheet));
        }
    }

    @Override
    public void write(String key, String sheet) {
        sheets.put(key, sheet);
    }

    @Override
    public Player player(int id) {
        return new Player(
                id,
                "guest " + id,
                Integer.parseInt(sheets.getOrDefault("score " + id, "0")),
                0,
                Integer.parseInt(sheets.getOrDefault("patches " + id, "0")));
    }

    @Override
    public void writeScore(Player player) {
        sheets.put("patches " + player.id(), "" + player.patches());
        sheets.put("score " + player.id(), "" + player.points());
    }

    @Override
    public void writeName(Player player) {
        sheets.put("name " + player.id(), player.name());
    }

    @Override
    public List<Reply.Rank> ranking(boolean today) {
        return List.of();
    }
}
