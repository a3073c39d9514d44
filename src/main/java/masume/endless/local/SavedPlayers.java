package masume.endless.local;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import masume.core.Day;
import masume.endless.Archive;
import masume.endless.Player;
import masume.endless.PlayerSheet;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/** The scores and rankings of a local world. */
public final class SavedPlayers {
    public static final int HOST = 1;

    private final List<PlayerSheet.Row> all = new ArrayList<>();

    static SavedPlayers decode(String sheet) {
        var players = new SavedPlayers();
        players.all.addAll(PlayerSheet.decode(sheet));
        return players;
    }

    String encode() {
        return PlayerSheet.encode(all);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** For a new world. */
    SavedPlayers namesAlone() {
        var fresh = new SavedPlayers();
        for (PlayerSheet.Row row : all) {
            fresh.all.add(PlayerSheet.Row.named(row.name()));
        }
        return fresh;
    }

    Player player(int id) {
        PlayerSheet.Row it = of(id);
        return new Player(id, it.name(), it.points(), it.streak(), it.patches());
    }

    void note(Player player, Day today) {
        Reply.Rank soFar = rank(player.id(), today);
        all.set(
                player.id() - 1,
                new PlayerSheet.Row(
                        player.name(),
                        player.points(),
                        player.streak(),
                        today.number(),
                        soFar.points() + player.takeGain(),
                        player.patches(),
                        soFar.patches() + player.takeNewPatches()));
    }

    /** Of a day, or else of all time. A guest is listed once they have scored. */
    List<Reply.Rank> ranking(@Nullable Day day) {
        var ranks = new ArrayList<Reply.Rank>();
        for (int id = HOST; id <= all.size(); id++) {
            ranks.add(rank(id, day));
        }
        ranks.removeIf(rank -> rank.id() != HOST && rank.points() <= 0);
        ranks.sort(Comparator.comparingInt(Reply.Rank::points).reversed());
        return ranks.subList(0, Math.min(Archive.RANKS, ranks.size()));
    }

    private Reply.Rank rank(int id, @Nullable Day on) {
        PlayerSheet.Row it = of(id);
        if (on == null) {
            return new Reply.Rank(id, it.name(), it.points(), it.patches());
        }
        return on.number() == it.day()
                ? new Reply.Rank(id, it.name(), Math.max(0, it.pointsThatDay()), it.patchesThatDay())
                : new Reply.Rank(id, it.name(), 0, 0);
    }

    private PlayerSheet.Row of(int id) {
        while (all.size() < id) {
            all.add(PlayerSheet.Row.named(""));
        }
        return all.get(id - 1);
    }
}
