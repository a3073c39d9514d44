package masume.about.presenter;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.core.Backup;
import masume.core.BackupReader;
import masume.core.BackupWriter;
import masume.core.Refusal;
import masume.core.WorkQueue;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.storage.Database;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;
import masume.page.tab.OtherTabs;
import masume.page.tab.Sharing;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** Exports and imports. A file is read whole before anything changes, and is taken whole or not at all. */
public final class BackupPresenter {
    public static final int LARGEST_KILOBYTES = 64 * 1024;
    private static final int UNNOTICED_MILLIS = 200;

    private final Environment page;
    private final DatabaseConnection.Opener opener;
    private final OtherTabs tabs;
    private final Runnable askToConfirm;
    private final LongWork work;
    private final Timer patience;
    private final StandingNotice waiting = new StandingNotice();
    private @Nullable Backup offered;
    private boolean databaseBusy;

    /** The player may have played elsewhere since the import was planned, and the plan would write over that. */
    private boolean planOutdated;

    private Runnable whenShown = () -> {};

    public BackupPresenter(Environment page, DatabaseConnection.Opener opener, OtherTabs tabs, Runnable askToConfirm) {
        this.page = page;
        this.opener = opener;
        this.tabs = tabs;
        this.askToConfirm = askToConfirm;
        work = new LongWork(page);
        patience = new Timer(page.clock());
        page.store().onOutsideChange(() -> planOutdated = true);
        page.visibility().onHidden(() -> planOutdated = true);
        page.visibility().onShown(() -> whenShown.run());
    }

    public void export() {
        var stored = new LinkedHashMap<String, String>();
        for (String name : page.store().names("")) {
            stored.put(name, requireNonNull(page.store().text(name)));
        }
        withWorlds((database, worlds) -> {
            Sharing.Download file = page.sharing().newFile();
            var backup = new Backup(stored, new LinkedHashMap<>());
            var jobs = new WorkQueue();
            jobs.forEach(worlds.entrySet(), sheet -> {
                if (!WorldKeys.isAboutReferees(sheet.getKey())) {
                    backup.worlds().put(sheet.getKey(), sheet.getValue());
                }
            });
            jobs.then(() -> jobs.add(new BackupWriter(backup, file::add)));
            work.run(Message.of("about.exporting"), Message.of("about.no-database"), jobs, () -> {
                file.saveAs("masume-" + page.clock().today().date() + ".txt");
                if (database == null) {
                    tell("about.exported-without-worlds");
                }
            });
        });
    }

    public void offer(CharSequence file) {
        try {
            var reader = new BackupReader(file);
            work.run(Message.of("site.opening"), Message.of("about.not-imported"), reader, () -> {
                offered = reader.backup();
                askToConfirm.run();
            });
        } catch (Refusal cause) {
            page.notices().show(Message.of("about.not-imported").because(cause));
        }
    }

    public void confirm() {
        Backup backup = offered;
        offered = null;
        if (backup != null) {
            plan(backup);
        }
    }

    private void plan(Backup backup) {
        if (page.visibility().isHidden()) {
            whenShown = () -> plan(backup);
            return;
        }
        whenShown = () -> {};
        planOutdated = false;
        withWorlds((database, worlds) -> take(backup, database, worlds));
    }

    private void withWorlds(BiConsumer<@Nullable Database, Map<String, String>> action) {
        if (databaseBusy) {
            page.notices().flash(Message.of("about.database-busy"));
            return;
        }
        setDatabaseBusy(true);
        Database.open(opener, database -> {
            Consumer<Map<String, String>> found = worlds -> {
                setDatabaseBusy(false);
                action.accept(database, worlds);
            };
            if (database == null) {
                found.accept(new HashMap<>());
            } else {
                database.readAll("", found, () -> {
                    setDatabaseBusy(false);
                    tell("about.no-database");
                });
            }
        });
    }

    /** A transaction cannot be stopped half way, and tells nothing of how far it is. */
    private void setDatabaseBusy(boolean busy) {
        databaseBusy = busy;
        waiting.dismiss();
        patience.cancel();
        if (busy) {
            patience.after(
                    UNNOTICED_MILLIS,
                    () -> waiting.replaceWith(page.notices().showOnPage(Message.of("about.database-busy"))));
        }
    }

    private void take(Backup backup, @Nullable Database database, Map<String, String> present) {
        var jobs = new WorkQueue();
        var stored = new StorageImport(page.store(), backup.stored(), jobs);
        var worlds = new WorldImport(backup.worlds(), present, page.clock().today(), jobs);
        work.run(Message.of("about.importing"), Message.of("about.not-imported"), jobs, () -> {
            if (planOutdated) {
                plan(backup);
            } else {
                apply(stored, worlds, database);
            }
        });
    }

    private void apply(StorageImport stored, WorldImport worlds, @Nullable Database database) {
        if ((database == null && !worlds.isEmpty()) || !stored.apply()) {
            tell("about.no-room");
        } else if (database == null) {
            finish(stored, worlds);
        } else {
            setDatabaseBusy(true);
            database.write(worlds.changes(), outcome -> {
                setDatabaseBusy(false);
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

        if (tabs.areReachable()) {
            OtherTabs.Channel channel = tabs.channel(WorldKeys.IMPORTS, heard -> {});
            for (String world : worlds.replaced()) {
                channel.post(world);
            }
            channel.close();
        }
        page.askToPersist();
        tell(stored.addsWaitingGames() || worlds.keepsNamesakes() ? "about.imported-and-kept" : "about.imported");
    }

    private void tell(String text) {
        page.notices().show(Message.of(text));
    }
}
