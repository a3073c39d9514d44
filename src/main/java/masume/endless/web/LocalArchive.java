package masume.endless.web;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.browser.Chance;
import masume.browser.Database;
import masume.browser.Store;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.endless.Archive;
import masume.endless.Player;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;

/** A local world's sheets in IndexedDB. Where that is missing or full they stay in memory, and play goes on. */
final class LocalArchive implements Archive {
    static final String PLAYER = "player";

    private static final String OWNER = "/owner/";
    private static final String BARRED = "/barred/";
    private static final Envelope PLAYER_SHEET = new Envelope("p", 1);

    /** What has been written and not committed. Without a database, that is the whole world. */
    private final Map<String, String> unsaved = new HashMap<>();

    private final @Nullable Database database;
    private final String prefix;
    private final String self = "" + Chance.seed();
    private Consumer<Runnable> onAnswer = Runnable::run;
    private Player player = new Player(1, "", 0, 0);
    private int day;
    private int pointsToday;

    /** A referee whose lock was stolen may only be frozen. It is barred, or it could wake and write over newer cells. */
    LocalArchive(@Nullable Database database, String board, boolean stolen) {
        this.database = database;
        this.prefix = board + "/";
        if (database != null) {
            Database.Transaction transaction = database.writing(() -> {}, Store::warnOnce);
            if (stolen) {
                transaction.get(OWNER + prefix, former -> transaction.put(BARRED + former, ""));
            }
            transaction.put(OWNER + prefix, self);
        }
    }

    /** Every answer to a read runs inside this, so that its owner can catch damage and go on with the work. */
    void surroundAnswers(Consumer<Runnable> runner) {
        onAnswer = runner;
    }

    @Override
    public void read(String key, Consumer<@Nullable String> found) {
        String known = unsaved.get(key);
        if (known != null || database == null) {
            found.accept(known);
            return;
        }
        Database.Transaction transaction = database.reading(() -> onAnswer.accept(() -> Refusal.checkIntact(false)));
        transaction.get(prefix + key, sheet -> onAnswer.accept(() -> found.accept(sheet)));
        transaction.finish();
    }

    @Override
    public void write(String key, String sheet) {
        unsaved.put(key, sheet);
    }

    void commit(Runnable then) {
        if (database == null || unsaved.isEmpty()) {
            then.run();
            return;
        }
        var batch = new HashMap<>(unsaved);
        Runnable committed = () -> {
            for (Map.Entry<String, String> sheet : batch.entrySet()) {
                if (sheet.getValue().equals(unsaved.get(sheet.getKey()))) {
                    unsaved.remove(sheet.getKey());
                }
            }
            then.run();
        };
        Database.Transaction transaction = beginWriting(database, committed, then);
        batch.forEach((key, sheet) -> transaction.put(prefix + key, sheet));
        transaction.finish();
    }

    /** If this referee has been barred, nothing is written and neither callback runs. */
    private Database.Transaction beginWriting(Database into, Runnable committed, Runnable failed) {
        var begun = new Database.Transaction[1];
        begun[0] = into.writing(committed, () -> {
            if (!begun[0].foundKey()) {
                Store.warnOnce();
                failed.run();
            }
        });
        begun[0].requireAbsent(BARRED + self);
        return begun[0];
    }

    /** A world that could not be read is moved aside, never deleted. */
    void erase(boolean keepAside, Runnable then) {
        unsaved.clear();
        if (database == null) {
            then.run();
            return;
        }
        String aside = "/unreadable." + Chance.seed() + "/";
        Database.Transaction transaction = beginWriting(database, then, then);
        if (keepAside) {
            transaction.forEach(
                    prefix, (key, sheet) -> transaction.put(aside + key, sheet), () -> transaction.deleteAll(prefix));
        } else {
            transaction.deleteAll(prefix);
            transaction.finish();
        }
    }

    Player loadPlayer(@Nullable String sheet) {
        player = new Player(1, player.name(), 0, 0);
        pointsToday = 0;
        if (sheet != null) {
            ByteReader in = new ByteReader(PLAYER_SHEET.open(sheet, all -> all.raw(all.remaining())));
            player = new Player(1, in.text(), in.number(), in.number());
            day = in.number();
            pointsToday = in.signed();
        }
        return player;
    }

    @Override
    public void writeScore(Player changed) {
        pointsToday = today() + changed.takeGain();
        day = Chance.today().number();
        var out = new ByteWriter().text(changed.name()).number(changed.points()).number(changed.streak());
        write(PLAYER, PLAYER_SHEET.seal(out.number(day).signed(pointsToday)));
    }

    @Override
    public void writeName(Player changed) {
        writeScore(changed);
    }

    @Override
    public List<Reply.Rank> ranking(boolean today) {
        return Arrays.asList(new Reply.Rank(player.id(), player.name(), today ? today() : player.points()));
    }

    private int today() {
        return day == Chance.today().number() ? pointsToday : 0;
    }
}
