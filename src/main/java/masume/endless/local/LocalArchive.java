package masume.endless.local;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.core.TextInput;
import masume.endless.Archive;
import masume.endless.Board;
import masume.endless.Player;
import masume.endless.PlayerSheet;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.storage.Database;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;
import org.jspecify.annotations.Nullable;

/** A local world's sheets in the database. Where that is missing or full they stay in memory, and play goes on. */
final class LocalArchive implements Archive {

    private static final int RETRY_MILLIS = 1000;

    /** What has been written and not committed. Without a database, that is the whole world. */
    private final Map<String, String> unsaved = new HashMap<>();

    private final Map<Integer, Player> players = new HashMap<>();
    private final StandingNotice trouble = new StandingNotice();
    private final Environment page;
    private final @Nullable Database database;
    private final String prefix;
    private final String self;
    private final Runnable onBarred;
    private Consumer<Runnable> onAnswer = Runnable::run;
    private SavedPlayers standings = new SavedPlayers();
    private @Nullable String boardSheet;
    private int readsFailing;
    private boolean stopped;

    LocalArchive(Environment page, @Nullable Database database, String world, Runnable onBarred) {
        this.page = page;
        this.database = database;
        this.prefix = WorldKeys.of(world);
        this.self = "" + page.entropy().seed();
        this.onBarred = onBarred;
    }

    /** Null unless this is the world of a {@code ?seed=}. */
    @Nullable
    Integer seed() {
        int seed = prefix.startsWith(Names.SEEDED_PREFIX)
                ? TextInput.integer(WorldKeys.worldOf(prefix).substring(Names.SEEDED_PREFIX.length()))
                : TextInput.NOT_A_NUMBER;
        return seed == TextInput.NOT_A_NUMBER ? null : seed;
    }

    /** A former owner that has not stepped down may only be frozen. It is barred, or it could wake and write over newer cells. */
    void takeOver(boolean barFormerOwner, Runnable then) {
        Database kept = database;
        if (kept == null) {
            then.run();
            return;
        }
        readPatiently(kept, WorldKeys.OWNER + prefix, former -> {
            var entries = new HashMap<String, String>();
            entries.put(WorldKeys.OWNER + prefix, self);
            if (barFormerOwner && former != null) {
                entries.put(WorldKeys.BARRED + former, "");
            }
            write(kept, List.of(), entries, committed -> then.run());
        });
    }

    /** Another referee is taking over, so what this one is still waiting for must not be acted on. */
    void stop() {
        stopped = true;
        trouble.dismiss();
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
        readPatiently(database, prefix + key, sheet -> {
            boardSheet = key.equals(Board.KEY) ? sheet : boardSheet;
            onAnswer.accept(() -> found.accept(sheet));
        });
    }

    /** A database that does not answer says nothing of what is in it, so the question is put again until it does. */
    private void readPatiently(Database from, String key, Consumer<@Nullable String> found) {
        Consumer<@Nullable String> answer = sheet -> {
            if (!stopped) {
                found.accept(sheet);
            }
        };
        from.read(key, answer, () -> {
            if (stopped) {
                return;
            }
            if (readsFailing++ == 0) {
                trouble.replaceWith(page.notices().showOnPage(Message.of("endless.database-away")));
            }
            page.clock()
                    .after(
                            RETRY_MILLIS,
                            () -> readPatiently(from, key, sheet -> {
                                if (--readsFailing == 0) {
                                    trouble.dismiss();
                                }
                                found.accept(sheet);
                            }));
        });
    }

    @Override
    public void write(String key, String sheet) {
        unsaved.put(key, sheet);
        boardSheet = key.equals(Board.KEY) ? sheet : boardSheet;
    }

    /** Tells whether all that has been written is stored. */
    void commit(Consumer<Boolean> then) {
        if (database == null || unsaved.isEmpty()) {
            then.accept(database != null);
            return;
        }
        var batch = new HashMap<String, String>();
        for (Map.Entry<String, String> sheet : unsaved.entrySet()) {
            batch.put(prefix + sheet.getKey(), sheet.getValue());
        }
        // A reopened database may have been emptied, and blocks without their board would get another seed.
        if (boardSheet != null) {
            batch.put(prefix + Board.KEY, boardSheet);
        }
        write(database, List.of(), batch, committed -> {
            if (committed) {
                unsaved.entrySet().removeIf(sheet -> sheet.getValue().equals(batch.get(prefix + sheet.getKey())));
            }
            then.accept(committed);
        });
    }

    /** If this referee has been barred, nothing is written and the callback does not run. */
    private void write(Database into, List<String> erased, Map<String, String> entries, Consumer<Boolean> done) {
        into.write(new DatabaseConnection.Changes(WorldKeys.BARRED + self, erased, entries), outcome -> {
            if (outcome == DatabaseConnection.Outcome.BARRED) {
                if (!stopped) {
                    onBarred.run();
                }
                return;
            }
            if (outcome == DatabaseConnection.Outcome.FAILED) {
                page.store().warnOnce();
            }
            done.accept(outcome == DatabaseConnection.Outcome.COMMITTED);
        });
    }

    /** A world that could not be read is moved aside, never deleted. */
    void erase(boolean keepAside, Runnable then) {
        unsaved.clear();
        boardSheet = null;
        Database kept = database;
        if (kept == null) {
            then.run();
        } else if (keepAside) {
            kept.readAll(prefix, sheets -> write(kept, List.of(prefix), aside(sheets), committed -> then.run()), then);
        } else {
            write(kept, List.of(prefix), Map.of(), committed -> then.run());
        }
    }

    private Map<String, String> aside(Map<String, String> sheets) {
        String folder = "/unreadable." + page.entropy().seed() + "/";
        var moved = new HashMap<String, String>();
        for (Map.Entry<String, String> sheet : sheets.entrySet()) {
            moved.put(folder + sheet.getKey(), sheet.getValue());
        }
        return moved;
    }

    /** Without a sheet, the players start from nothing under the same names. */
    void loadPlayers(@Nullable String sheet) {
        players.clear();
        standings = sheet == null ? standings.namesAlone() : SavedPlayers.decode(sheet);
        if (sheet == null && !standings.isEmpty()) {
            write(PlayerSheet.KEY, standings.encode());
        }
    }

    @Override
    public Player player(int id) {
        return players.computeIfAbsent(id, standings::player);
    }

    @Override
    public void writeScore(Player player) {
        standings.note(player, page.clock().today());
        write(PlayerSheet.KEY, standings.encode());
    }

    @Override
    public void writeName(Player player) {
        writeScore(player);
    }

    @Override
    public List<Reply.Rank> ranking(boolean today) {
        return standings.ranking(today ? page.clock().today() : null);
    }
}
