package masume.server.game;

import java.util.HashMap;
import java.util.Map;
import masume.endless.Mines;
import masume.endless.Referee;
import masume.endless.Seat;
import masume.server.store.Boards;
import masume.server.store.SqlArchive;

/** A board that is in play: its referee, and the clients seated at it. */
final class Table {
    final Boards.Entry entry;
    final SqlArchive archive;
    final Referee referee;
    final Map<Client, Seat> seats = new HashMap<>();

    Table(Boards.Entry entry, SqlArchive archive, Mines mines, int idleDays) {
        this.entry = entry;
        this.archive = archive;
        referee = new Referee(archive.board(), archive, mines, entry.isPrivate() ? idleDays : 0);
    }

    void leave(Client client) {
        Seat seat = seats.remove(client);
        if (seat != null) {
            referee.leave(seat);
        }
    }
}
