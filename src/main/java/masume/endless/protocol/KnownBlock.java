package masume.endless.protocol;

import java.util.Arrays;
import masume.core.Refusal;
import masume.core.TextInput;

/** What a client has been told of one block. Whatever does not fit is refused, since the referee may be a stranger's. */
final class KnownBlock {
    final char[] cells;

    /** Who has put each flag. */
    final int[] players;

    /** At each patch's top left cell: its owner, or {@link Mirror#UNFINISHED}. */
    final int[] owners;

    private final int size;

    KnownBlock(int size) {
        this.size = size;
        cells = new char[size * size];
        players = new int[cells.length];
        owners = new int[cells.length];
        Arrays.fill(cells, Mirror.UNKNOWN);
        Arrays.fill(owners, Mirror.UNFINISHED);
    }

    void fill(Reply.Snapshot snapshot) {
        Refusal.checkIntact(snapshot.rows().length() == cells.length + size - 1);
        for (int i = 0; i < cells.length; i++) {
            cells[i] = checked(snapshot.rows().charAt(i + i / size));
            players[i] = Badge.NOBODY;
            owners[i] = Mirror.UNFINISHED;
        }
    }

    void change(Reply.Update update) {
        String changes = update.changes();
        int index = 0;
        for (int at = 0; at < changes.length(); at++) {
            char c = changes.charAt(at);
            if (c == ':') {
                Refusal.checkIntact(at + 1 < changes.length());
                cells[index] = checked(changes.charAt(at + 1));
                players[index] = Badge.NOBODY;
                index = 0;
                at += 2;
            } else {
                index = index * 10 + c - '0';
                Refusal.checkIntact(c >= '0' && c <= '9' && index < cells.length);
            }
        }
    }

    void claim(Reply.Claims claims) {
        readPlayers(claims.flags(), players);
        readPlayers(claims.patches(), owners);
    }

    private static void readPlayers(String list, int[] into) {
        if (list.isEmpty()) {
            return;
        }
        for (String entry : TextInput.split(list, ' ')) {
            int colon = Math.max(0, entry.indexOf(':'));
            int index = TextInput.integer(entry.substring(0, colon));
            Refusal.checkIntact(index >= 0 && index < into.length);
            into[index] = Math.max(Badge.NOBODY, TextInput.integer(entry.substring(colon + 1)));
        }
    }

    private static char checked(char cell) {
        Refusal.checkIntact(
                Cells.isOpen(cell) || cell == Cells.COVERED || cell == Cells.FLAGGED || cell == Cells.QUESTIONED);
        return cell;
    }
}
