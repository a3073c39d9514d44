package masume.server.admin;

import java.util.HashMap;
import java.util.Map;
import masume.core.Day;
import masume.core.Figures;
import masume.endless.protocol.Reply;
import masume.server.game.GameLoop;
import masume.server.game.Metrics;
import masume.server.game.Operator;
import masume.server.store.Boards;
import masume.server.store.DataFolder;
import masume.server.store.Dates;
import masume.server.store.Players;
import masume.server.store.Sql;

/** The figures and lists of the admin page. The searches run on a connection of their own, so no player waits for them. */
final class Overview {
    private static final int MEGABYTE = 1024 * 1024;
    private static final int MOST_LISTED = 100;

    record BoardRow(String name, int owner, String visited, int players, int blocks, int newBlocks) {}

    private final GameLoop loop;
    private final DataFolder folder;

    Overview(GameLoop loop, DataFolder folder) {
        this.loop = loop;
        this.folder = folder;
    }

    Map<String, Object> values(String search) {
        Operator.Status status = GameLoop.await(loop.ask(Operator::status));
        Runtime runtime = Runtime.getRuntime();
        Metrics metrics = loop.metrics();
        var values = new HashMap<String, Object>(Map.of(
                "status",
                status,
                "maintenance",
                status.condition() == Reply.Notice.MAINTENANCE,
                "full",
                status.condition() == Reply.Notice.DISK_FULL,
                "clicks",
                Figures.ratio(metrics.clicksPerSecond(loop.now()), 1),
                "latency",
                Figures.ratio(metrics.latencyMillis(50), 1) + " / " + Figures.ratio(metrics.latencyMillis(99), 1),
                "memory",
                (runtime.totalMemory() - runtime.freeMemory()) / MEGABYTE + " / " + runtime.maxMemory() / MEGABYTE,
                "database",
                Figures.ratio((double) folder.bytes(), MEGABYTE)));
        try (Sql sql = folder.openForReading()) {
            var boards = new Boards(sql, new Dates(loop::now));
            values.put(
                    "boards",
                    boards.search(search, MOST_LISTED).stream()
                            .map(listing -> row(listing, status))
                            .toList());
            values.put("closed", boards.searchClosed(search, MOST_LISTED));
            values.put("players", new Players(sql).search(search, MOST_LISTED));
        }
        return values;
    }

    private static BoardRow row(Boards.Listing listing, Operator.Status status) {
        Boards.Entry entry = listing.entry();
        return new BoardRow(
                entry.name(),
                entry.owner(),
                new Day(entry.visitedDay()).date(),
                status.playersByBoard().getOrDefault(entry.id(), 0),
                listing.blocks(),
                listing.newBlocks());
    }
}
