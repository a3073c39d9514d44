package masume.server.game;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import masume.core.Refusal;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.server.store.Boards;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the admin page can see and do. Like the lobby, it is used on the referees' thread alone. */
public final class Operator {
    private static final Logger LOG = LoggerFactory.getLogger(Operator.class);

    /** What only memory knows. The rest is read from the database, on another thread. */
    public record Status(
            int online,
            int blocksInMemory,
            Reply.Notice condition,
            boolean roomForLand,
            Map<Integer, Integer> playersByBoard) {}

    private final Lobby lobby;

    Operator(Lobby lobby) {
        this.lobby = lobby;
    }

    public Status status() {
        List<Table> tables = lobby.tables.all();
        return new Status(
                lobby.tables.players(),
                tables.stream()
                        .mapToInt(table -> table.referee.blocksInMemory())
                        .sum(),
                condition(),
                lobby.space.hasRoomForLand(),
                tables.stream().collect(Collectors.toMap(table -> table.entry.id(), table -> table.seats.size())));
    }

    public Reply.Notice condition() {
        return lobby.admission.condition();
    }

    public void setMaintenance(boolean on) {
        lobby.setMaintenance(on);
        LOG.info("Maintenance is {}", on ? "on" : "off");
    }

    public void reset(String board) {
        lobby.space.overdraw(() -> lobby.keeper.reset(board(board)));
    }

    public void delete(String board) {
        lobby.space.overdraw(() -> lobby.keeper.delete(board(board)));
    }

    /** Lets the next join create a board under a name that was deleted. */
    public void reopen(String board) {
        if (!lobby.boards.reopen(Names.board(board))) {
            throw ErrorCode.NO_SUCH_BOARD.refusal();
        }
    }

    public Boards.Entry board(String name) {
        return lobby.keeper.named(Names.board(name));
    }

    /** Returns the name as it is stored, if no board has it. */
    public String freeName(String typed) {
        String name = Names.board(typed);
        if (lobby.boards.named(name).isPresent()) {
            throw new Refusal("admin.error.exists", name);
        }
        return name;
    }

    /** Makes a draft that has been checked a public board, and returns its name. */
    public String publish(DraftBoard draft, String typed) {
        String name = freeName(typed);
        lobby.boards.publish(draft.entry(), name);
        LOG.info("Imported board {}", draft.entry().id());
        return name;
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
