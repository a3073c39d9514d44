package masume.endless.local;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Day;
import masume.core.Envelope;
import masume.endless.Player;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/** The players of a local world, as stored. The first is the one whose browser it is, and the others have been guests. */
public final class SavedPlayers {
    static final String KEY = "player";
    public static final int HOST = 1;
    private static final int RANKS = 10;
    private static final Envelope ENVELOPE = new Envelope("p", 2);

    /** A player's totals, and what they made on the day when they last scored. */
    private static final class Standing {
        String name = "";
        int points;
        int streak;
        int day;
        int pointsThatDay;
        int patches;
        int patchesThatDay;

        Reply.Rank rank(int id, @Nullable Day on) {
            if (on == null) {
                return new Reply.Rank(id, name, points, patches);
            }
            return on.number() == day
                    ? new Reply.Rank(id, name, Math.max(0, pointsThatDay), patchesThatDay)
                    : new Reply.Rank(id, name, 0, 0);
        }
    }

    private final List<Standing> all = new ArrayList<>();

    static SavedPlayers decode(String sheet) {
        return ENVELOPE.open(sheet, in -> read(in, false), in -> read(in, true));
    }

    /** Version 1 has the host alone, without patches. */
    private static SavedPlayers read(ByteReader in, boolean withPatches) {
        var standings = new SavedPlayers();
        do {
            Standing next = standings.of(standings.all.size() + 1);
            next.name = in.text();
            next.points = in.number();
            next.streak = in.number();
            next.day = in.number();
            next.pointsThatDay = in.signed();
            next.patches = withPatches ? in.number() : 0;
            next.patchesThatDay = withPatches ? in.number() : 0;
        } while (withPatches && in.remaining() > 0);
        return standings;
    }

    String encode() {
        var out = new ByteWriter();
        for (Standing it : all) {
            out.text(it.name).number(it.points).number(it.streak).number(it.day).signed(it.pointsThatDay);
            out.number(it.patches).number(it.patchesThatDay);
        }
        return ENVELOPE.wrap(out);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** For a new world. */
    SavedPlayers namesAlone() {
        var fresh = new SavedPlayers();
        for (int id = HOST; id <= all.size(); id++) {
            fresh.of(id).name = of(id).name;
        }
        return fresh;
    }

    Player player(int id) {
        Standing it = of(id);
        return new Player(id, it.name, it.points, it.streak, it.patches);
    }

    void note(Player player, Day today) {
        Standing it = of(player.id());
        Reply.Rank soFar = it.rank(player.id(), today);
        it.name = player.name();
        it.points = player.points();
        it.streak = player.streak();
        it.patches = player.patches();
        it.day = today.number();
        it.pointsThatDay = soFar.points() + player.takeGain();
        it.patchesThatDay = soFar.patches() + player.takeNewPatches();
    }

    /** Of a day, or else of all time. A guest is listed once they have scored. */
    List<Reply.Rank> ranking(@Nullable Day day) {
        var ranks = new ArrayList<Reply.Rank>();
        for (int id = HOST; id <= all.size(); id++) {
            ranks.add(of(id).rank(id, day));
        }
        ranks.removeIf(rank -> rank.id() != HOST && rank.points() <= 0);
        ranks.sort(Comparator.comparingInt(Reply.Rank::points).reversed());
        return ranks.subList(0, Math.min(RANKS, ranks.size()));
    }

    private Standing of(int id) {
        while (all.size() < id) {
            all.add(new Standing());
        }
        return all.get(id - 1);
    }
}
