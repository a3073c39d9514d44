package masume.browser;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** The site's IndexedDB: one store of texts under text keys. It holds the endless worlds, which outgrow localStorage. */
public final class Database {
    /** With a board's name after it, the lock that is held by the tab that referees that local world. */
    public static final String LOCK = "masume.endless";

    private final JSObject connection;

    private Database(JSObject connection) {
        this.connection = connection;
    }

    /** Calls back with null where there is no IndexedDB to be had. */
    public static void open(Consumer<@Nullable Database> done) {
        JSObject request = tryOpen();
        if (request == null) {
            done.accept(null);
            return;
        }
        Dom.on(request, "upgradeneeded", event -> createStore(request));
        Dom.on(request, "success", event -> done.accept(new Database(result(request))));
        Dom.on(request, "error", event -> {
            event.preventDefault();
            done.accept(null);
        });
    }

    /** A transaction that only reads. A failure calls {@code failed}. */
    public Transaction reading(Runnable failed) {
        return new Transaction("readonly", () -> {}, failed);
    }

    /** All of its writes happen, and then {@code committed} is called, or none does. */
    public Transaction writing(Runnable committed, Runnable failed) {
        return new Transaction("readwrite", committed, failed);
    }

    /** Transactions run in the order in which they were made, across tabs too. */
    public final class Transaction {
        /** Null if the browser has closed the connection, as it does when the site's data is cleared. */
        private final @Nullable JSObject transaction;

        private Transaction(String mode, Runnable committed, Runnable failed) {
            transaction = begin(connection, mode);
            if (transaction == null) {
                Window.setTimeout(failed::run, 0);
                return;
            }
            Dom.on(transaction, "complete", event -> committed.run());
            Dom.on(transaction, "abort", event -> failed.run());
        }

        public void get(String key, Consumer<@Nullable String> found) {
            if (transaction != null) {
                JSObject request = requestGet(transaction, key);
                Dom.on(request, "success", event -> found.accept(resultText(request)));
            }
        }

        /** Visits each entry whose key starts with the prefix, and then calls {@code done}. */
        public void forEach(String prefix, BiConsumer<String, String> visitor, Runnable done) {
            if (transaction == null) {
                return;
            }
            JSObject request = requestCursor(transaction, prefix);
            Dom.on(request, "success", event -> {
                JSObject cursor = result(request);
                if (cursor == null) {
                    done.run();
                } else {
                    visitor.accept(keyOf(cursor), takeValue(cursor));
                }
            });
        }

        public void put(String key, String value) {
            if (transaction != null) {
                requestPut(transaction, key, value);
            }
        }

        /** Makes the transaction fail if the key exists. It needs no answer, so it works while the tab is frozen. */
        public void requireAbsent(String key) {
            if (transaction != null) {
                requestAbsence(transaction, key);
            }
        }

        /** After a failure, tells whether {@link #requireAbsent} was its cause. */
        public boolean foundKey() {
            return transaction != null && isConstraintError(transaction);
        }

        /** Says that no more requests follow. A tab that froze before saying so would block every other tab. */
        public void finish() {
            if (transaction != null) {
                commit(transaction);
            }
        }

        public void deleteAll(String prefix) {
            if (transaction != null) {
                requestDelete(transaction, prefix);
            }
        }
    }

    @JSBody(script = "try { return indexedDB.open('masume', 1); } catch (blocked) { return null; }")
    private static native @Nullable JSObject tryOpen();

    @JSBody(params = "request", script = "request.result.createObjectStore('sheets');")
    private static native void createStore(JSObject request);

    @JSBody(params = "request", script = "return request.result;")
    private static native JSObject result(JSObject request);

    @JSBody(params = "request", script = "return request.result === undefined ? null : String(request.result);")
    private static native @Nullable String resultText(JSObject request);

    @JSBody(
            params = {"connection", "mode"},
            script = "try { return connection.transaction('sheets', mode); } catch (closed) { return null; }")
    private static native @Nullable JSObject begin(JSObject connection, String mode);

    @JSBody(
            params = {"transaction", "key"},
            script = "return transaction.objectStore('sheets').get(key);")
    private static native JSObject requestGet(JSObject transaction, String key);

    @JSBody(
            params = {"transaction", "key", "value"},
            script = "transaction.objectStore('sheets').put(value, key);")
    private static native void requestPut(JSObject transaction, String key, String value);

    @JSBody(
            params = {"transaction", "key"},
            script = "transaction.objectStore('sheets')['delete'](IDBKeyRange.bound(key, key + '\\uffff'));")
    private static native void requestDelete(JSObject transaction, String key);

    @JSBody(
            params = {"transaction", "key"},
            script = "return transaction.objectStore('sheets').openCursor(IDBKeyRange.bound(key, key + '\\uffff'));")
    private static native JSObject requestCursor(JSObject transaction, String key);

    @JSBody(
            params = {"transaction", "key"},
            script = "var sheets = transaction.objectStore('sheets'); sheets.add('', key); sheets['delete'](key);")
    private static native void requestAbsence(JSObject transaction, String key);

    @JSBody(
            params = "transaction",
            script = "return !!transaction.error && transaction.error.name === 'ConstraintError';")
    private static native boolean isConstraintError(JSObject transaction);

    @JSBody(params = "transaction", script = "if (transaction.commit) transaction.commit();")
    private static native void commit(JSObject transaction);

    @JSBody(params = "cursor", script = "return cursor.key;")
    private static native String keyOf(JSObject cursor);

    @JSBody(params = "cursor", script = "var value = String(cursor.value); cursor['continue'](); return value;")
    private static native String takeValue(JSObject cursor);
}
