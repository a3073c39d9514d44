package masume.about.presenter;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import masume.core.Backup;
import masume.core.Refusal;
import masume.core.Utf8;
import masume.page.Database;
import masume.page.DatabaseConnection;
import masume.page.Environment;
import masume.page.Message;
import masume.page.OtherTabs;
import masume.page.WorldKeys;
import org.jspecify.annotations.Nullable;

/** Exports and imports. A file is read whole before anything changes, and is taken whole or not at all. */
public final class BackupPresenter {
    public static final int LARGEST_KILOBYTES = 64 * 1024;

    private final Environment page;
    private final DatabaseConnection.Opener opener;
    private final OtherTabs tabs;
    private final Runnable askToConfirm;
    private @Nullable Backup offered;

    public BackupPresenter(Environment page, DatabaseConnection.Opener opener, OtherTabs tabs, Runnable askToConfirm) {
        this.page = page;
        this.opener = opener;
        this.tabs = tabs;
        this.askToConfirm = askToConfirm;
    }

    public void export() {
        var stored = new LinkedHashMap<String, String>();
        for (String name : page.store().names("")) {
            stored.put(name, requireNonNull(page.store().text(name)));
        }
        withWorlds((database, worlds) -> {
            worlds.keySet().removeIf(WorldKeys::isAboutReferees);
            String name = "masume-" + page.clock().today().date() + ".txt";
            page.sharing().saveFile(name, Utf8.encode(new Backup(stored, worlds).encode()));
            if (database == null) {
                tell("about.exported-without-worlds");
            }
        });
    }

    public void offer(String file) {
        try {
            offered = Backup.decode(file);
            askToConfirm.run();
        } catch (Refusal cause) {
            refuse(cause);
        }
    }

    public void confirm() {
        Backup backup = offered;
        offered = null;
        if (backup != null) {
            withWorlds((database, worlds) -> take(backup, database, worlds));
        }
    }

    private void withWorlds(BiConsumer<@Nullable Database, Map<String, String>> action) {
        Database.open(opener, database -> {
            if (database == null) {
                action.accept(null, new HashMap<>());
            } else {
                database.readAll("", worlds -> action.accept(database, worlds), () -> tell("about.no-database"));
            }
        });
    }

    private void take(Backup backup, @Nullable Database database, Map<String, String> present) {
        var worlds = new WorldImport(backup.worlds(), present, page.clock().today());
        StorageImport stored;
        try {
            stored = new StorageImport(page.store(), backup.stored());
        } catch (Refusal cause) {
            refuse(cause);
            return;
        }
        if ((database == null && !worlds.isEmpty()) || !stored.apply()) {
            tell("about.no-room");
        } else if (database == null) {
            finish(stored, worlds);
        } else {
            database.write(worlds.changes(), outcome -> {
                if (outcome == DatabaseConnection.Outcome.COMMITTED) {
                    finish(stored, worlds);
                } else {
                    stored.undo();
                    tell("about.no-room");
                }
            });
        }
    }

    private void finish(StorageImport stored, WorldImport worlds) {
        stored.forgetDates();
        if (tabs.areReachable()) {
            OtherTabs.Channel channel = tabs.channel(WorldKeys.IMPORTS, heard -> {});
            for (String world : worlds.replaced()) {
                channel.post(world);
            }
            channel.close();
        }
        page.askToPersist();
        tell(stored.displacesGames() || worlds.displacesWorlds() ? "about.imported-and-kept" : "about.imported");
    }

    private void refuse(Refusal cause) {
        page.notices().show(Message.of("about.not-imported").because(cause));
    }

    private void tell(String text) {
        page.notices().show(Message.of(text));
    }
}
