package masume.server.game;

import java.util.List;
import java.util.Map;
import masume.core.Day;
import masume.core.Refusal;
import masume.endless.Board;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.server.store.Boards;
import masume.server.store.Players;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the admin page can see and do. Like the lobby, it is used on the referees' thread alone. */
public final class Operator {
    private static final Logger LOG = LoggerFactory.getLogger(Operator.class);
    private static final int MOST_LISTED = 100;

    public record BoardRow(String name, int owner, String visited, int players) {}

    public record Overview(
            int online,
            int blocksInMemory,
            Reply.Notice condition,
            List<BoardRow> boards,
            List<Players.Identity> players) {}

    private final Lobby lobby;

    Operator(Lobby lobby) {
        this.lobby = lobby;
    }

    /** The lists hold the latest boards and players that match the search. */
    public Overview overview(String search) {
        List<BoardRow> boards = lobby.boards.search(search, MOST_LISTED).stream()
                .map(entry -> new BoardRow(
                        entry.name(), entry.owner(), new Day(entry.visitedDay()).date(), lobby.tables.playersAt(entry)))
                .toList();
        int blocks = lobby.tables.all().stream()
                .mapToInt(table -> table.referee.blocksInMemory())
                .sum();
        return new Overview(
                lobby.tables.players(), blocks, lobby.condition(), boards, lobby.players.search(search, MOST_LISTED));
    }

    public Reply.Notice condition() {
        return lobby.condition();
    }

    public void setMaintenance(boolean on) {
        lobby.setMaintenance(on);
        LOG.info("Maintenance is {}", on ? "on" : "off");
    }

    public void reset(String board) {
        lobby.reset(board(board));
    }

    public void delete(String board) {
        lobby.delete(board(board));
    }

    public Boards.Entry board(String name) {
        return lobby.boards.named(Names.board(name)).orElseThrow(() -> ErrorCode.NO_SUCH_BOARD.refusal());
    }

    /** Adds a public board under a new name. The sheets have been checked. */
    public void add(String typedName, Board board, Map<String, String> sheets) {
        String name = Names.board(typedName);
        if (lobby.boards.named(name).isPresent()) {
            throw new Refusal("admin.error.exists", name);
        }
        Boards.Entry entry = lobby.boards.create(name, 0, board);
        sheets.forEach(lobby.boards.archive(entry)::write);
        LOG.info("Imported board {}", entry.id());
    }

    public void rename(int playerId, String name) {
        lobby.rename(existing(playerId), Names.nickname(name));
        LOG.info("Renamed player {}", playerId);
    }

    public void setBanned(int playerId, boolean banned) {
        lobby.players.setBanned(existing(playerId), banned);
        if (banned) {
            lobby.tables.dismiss(playerId, client -> client.dismiss(new Reply.Failure(ErrorCode.BANNED)));
        }
        LOG.info("{} player {}", banned ? "Banned" : "Unbanned", playerId);
    }

    private int existing(int playerId) {
        return lobby.players
                .withId(playerId)
                .orElseThrow(() -> new Refusal("admin.error.no-such-player"))
                .id();
    }
}
