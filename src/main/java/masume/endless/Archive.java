package masume.endless;

import java.util.List;
import java.util.function.Consumer;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/**
 * Where one board is kept: its players, and texts under keys, called sheets. What is written counts once the host
 * commits.
 */
public interface Archive {
    /** How many players a ranking lists. */
    int RANKS = 10;

    /** Calls back with the sheet, or null if there is none: at once, or later if the storage is slow. */
    void read(String key, Consumer<@Nullable String> found);

    void write(String key, String sheet);

    /** For a bonus to someone who is away. Null if there is no such player any more. */
    @Nullable
    Player player(int id);

    void writeScore(Player player);

    void writeName(Player player);

    List<Reply.Rank> ranking(boolean today);
}
