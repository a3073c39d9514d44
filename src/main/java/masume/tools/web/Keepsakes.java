package masume.tools.web;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import masume.browser.Callback;
import masume.browser.Chance;
import masume.browser.Database;
import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.LocalFiles;
import masume.browser.Notices;
import masume.browser.Receiver;
import masume.browser.Store;
import masume.core.Backup;
import masume.core.Refusal;
import masume.core.Results;
import masume.core.TextInput;
import masume.core.Utf8;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.core.JSString;

/** Exports all that the site keeps in this browser, and imports it. A file is read whole before anything changes. */
final class Keepsakes {
    private static final int LARGEST_KILOBYTES = 64 * 1024;

    private @Nullable Backup offered;

    Keepsakes() {
        Dialogs.start();
        Dom.onClick("export", () -> Database.open(Keepsakes::export));
        LocalFiles.onPick("import", LARGEST_KILOBYTES, this::offer);
        Dom.onClick(
                "confirmed",
                () -> whileNoWorldIsOpen(() -> Database.open(this::take), () -> Notices.show("about.close-endless")));
    }

    private static void export(@Nullable Database database) {
        var backup = new Backup(new LinkedHashMap<>(), new LinkedHashMap<>());
        for (String key : TextInput.split(storageKeys(), '\n')) {
            String name = key.substring(Math.min(key.length(), Store.PREFIX.length()));
            if (key.startsWith(Store.PREFIX)) {
                backup.stored().put(name, requireNonNull(Store.raw(name)));
            }
        }
        Runnable save = () -> LocalFiles.save("masume-" + Chance.today().date() + ".txt", Utf8.encode(backup.encode()));
        if (database == null) {
            save.run();
        } else {
            database.reading(() -> Notices.show("file.unreadable")).forEach("", backup.worlds()::put, save);
        }
    }

    private void offer(byte[] file) {
        try {
            offered = Backup.decode(Utf8.decode(file));
            Dialogs.open("confirm");
        } catch (Refusal cause) {
            Notices.refuse("about.not-imported", cause);
        }
    }

    /** localStorage has no transactions, so what was there is put back if either half fails. */
    private void take(@Nullable Database database) {
        Backup backup = requireNonNull(offered);
        var before = new HashMap<String, @Nullable String>();
        Runnable fail = () -> {
            before.keySet().forEach(Store::remove);
            before.forEach((name, text) -> {
                if (text != null) {
                    Store.write(name, text);
                }
            });
            Notices.show("about.no-room");
        };
        try {
            boolean saved = database != null || backup.worlds().isEmpty();
            for (Map.Entry<String, String> entry : merged(backup.stored()).entrySet()) {
                before.put(entry.getKey(), Store.raw(entry.getKey()));
                saved &= Store.write(entry.getKey(), entry.getValue());
            }
            if (!saved) {
                fail.run();
            } else if (database == null) {
                Notices.show("about.imported");
            } else {
                replaceWorlds(database.writing(() -> Notices.show("about.imported"), fail), backup.worlds());
            }
        } catch (Refusal cause) {
            Notices.refuse("about.not-imported", cause);
        }
    }

    /** Results are joined with those that are here. Everything else replaces its namesake. */
    private static Map<String, String> merged(Map<String, String> stored) {
        var entries = new LinkedHashMap<>(stored);
        for (Map.Entry<String, String> entry : entries.entrySet()) {
            if (entry.getKey().endsWith(".results")) {
                Results results =
                        Store.results(entry.getKey().substring(0, entry.getKey().lastIndexOf('.')));
                results.merge(Results.decode(entry.getValue()));
                entry.setValue(results.encode());
            }
        }
        return entries;
    }

    /** The blocks of two worlds must never mix, so a world of the same name goes first. */
    private static void replaceWorlds(Database.Transaction transaction, Map<String, String> sheets) {
        for (String key : sheets.keySet()) {
            if (key.endsWith("/board")) {
                transaction.deleteAll(key.substring(0, key.lastIndexOf('/') + 1));
            }
        }
        sheets.forEach(transaction::put);
    }

    /** A referee in another tab would write its own world over the imported one. */
    private static void whileNoWorldIsOpen(Runnable action, Runnable otherwise) {
        heldLocks(names -> (names.stringValue().contains(Database.LOCK) ? otherwise : action).run(), action::run);
    }

    @JSBody(
            params = {"found", "unknown"},
            script = "navigator.locks ? navigator.locks.query().then(JSON.stringify).then(found, unknown) : unknown();")
    private static native void heldLocks(Receiver<JSString> found, Callback unknown);

    @JSBody(script = "try { return Object.keys(localStorage).sort().join('\\n'); } catch (blocked) { return ''; }")
    private static native String storageKeys();
}
