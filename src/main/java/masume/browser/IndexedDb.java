package masume.browser;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.page.storage.DatabaseConnection;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** A connection to the database {@code masume}, whose one store is {@code sheets}. */
public final class IndexedDb implements DatabaseConnection {
    /** So many entries are handled in one task. A transaction lasts for as long as each answer brings another request. */
    private static final int BATCH = 300;

    private final JSObject connection;

    private IndexedDb(JSObject connection) {
        this.connection = connection;
    }

    public static void open(Consumer<@Nullable DatabaseConnection> done) {
        JSObject request = tryOpen();
        if (request == null) {
            done.accept(null);
            return;
        }
        Dom.on(request, "upgradeneeded", event -> createStore(request));
        Dom.on(request, "success", event -> done.accept(new IndexedDb(result(request))));
        Dom.on(request, "error", event -> {
            event.preventDefault();
            done.accept(null);
        });
    }

    @Override
    public void read(String key, Consumer<@Nullable String> found, Runnable failed) {
        JSObject sheets = begin("readonly", aborted -> failed.run());
        if (sheets != null) {
            JSObject request = get(sheets, key);
            finish(sheets, () -> found.accept(resultText(request)));
        }
    }

    @Override
    public void readAll(String start, Consumer<Map<String, String>> found, Runnable failed) {
        JSObject sheets = begin("readonly", aborted -> failed.run());
        if (sheets != null) {
            var entries = new LinkedHashMap<String, String>();
            readBatch(sheets, rangeOf(start), entries, () -> finish(sheets, () -> found.accept(entries)));
        }
    }

    private static void readBatch(JSObject sheets, JSObject range, Map<String, String> entries, Runnable done) {
        JSObject keysRequest = getKeys(sheets, range, BATCH);
        JSObject valuesRequest = getValues(sheets, range, BATCH);
        Dom.on(valuesRequest, "success", event -> {
            List<String> keys = Dom.strings(result(keysRequest));
            List<String> values = Dom.strings(result(valuesRequest));
            for (int i = 0; i < keys.size(); i++) {
                entries.put(keys.get(i), values.get(i));
            }
            if (keys.size() < BATCH) {
                done.run();
            } else {
                readBatch(sheets, rangeAfter(keys.get(BATCH - 1), range), entries, done);
            }
        });
    }

    @Override
    public void write(Changes changes, Consumer<Outcome> done) {
        JSObject sheets = begin("readwrite", done);
        if (sheets == null) {
            return;
        }
        if (changes.barrier() != null) {
            requireAbsent(sheets, changes.barrier());
        }
        for (String start : changes.erased()) {
            delete(sheets, rangeOf(start));
        }
        writeBatch(
                sheets,
                changes.entries().entrySet().iterator(),
                () -> finish(sheets, () -> done.accept(Outcome.COMMITTED)));
    }

    private static void writeBatch(JSObject sheets, Iterator<Map.Entry<String, String>> left, Runnable done) {
        for (int count = 1; left.hasNext(); count++) {
            Map.Entry<String, String> entry = left.next();
            JSObject request = put(sheets, entry.getKey(), entry.getValue());
            if (count == BATCH) {
                Dom.on(request, "success", event -> writeBatch(sheets, left, done));
                return;
            }
        }
        done.run();
    }

    @Override
    public void close() {
        closeConnection(connection);
    }

    /** The store, in a new transaction. Null, after the failure has been reported, if the connection is closed. */
    private @Nullable JSObject begin(String mode, Consumer<Outcome> aborted) {
        JSObject sheets = tryBegin(connection, mode);
        if (sheets == null) {
            aborted.accept(Outcome.FAILED);
        } else {
            Dom.on(
                    transactionOf(sheets),
                    "abort",
                    event -> aborted.accept(foundKey(sheets) ? Outcome.BARRED : Outcome.FAILED));
        }
        return sheets;
    }

    /** Says that no more requests follow. A tab that froze before saying so would block every other tab. */
    private static void finish(JSObject sheets, Runnable completed) {
        Dom.on(transactionOf(sheets), "complete", event -> completed.run());
        commit(transactionOf(sheets));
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
            script =
                    "try { return connection.transaction('sheets', mode).objectStore('sheets'); } catch (closed) { return null; }")
    private static native @Nullable JSObject tryBegin(JSObject connection, String mode);

    @JSBody(params = "connection", script = "connection.close();")
    private static native void closeConnection(JSObject connection);

    @JSBody(params = "sheets", script = "return sheets.transaction;")
    private static native JSObject transactionOf(JSObject sheets);

    @JSBody(params = "transaction", script = "if (transaction.commit) transaction.commit();")
    private static native void commit(JSObject transaction);

    @JSBody(params = "start", script = "return IDBKeyRange.bound(start, start + '\\uffff');")
    private static native JSObject rangeOf(String start);

    @JSBody(
            params = {"sheets", "key"},
            script = "return sheets.get(key);")
    private static native JSObject get(JSObject sheets, String key);

    @JSBody(
            params = {"key", "range"},
            script = "return IDBKeyRange.bound(key, range.upper, true);")
    private static native JSObject rangeAfter(String key, JSObject range);

    @JSBody(
            params = {"sheets", "range", "most"},
            script = "return sheets.getAllKeys(range, most);")
    private static native JSObject getKeys(JSObject sheets, JSObject range, int most);

    @JSBody(
            params = {"sheets", "range", "most"},
            script = "return sheets.getAll(range, most);")
    private static native JSObject getValues(JSObject sheets, JSObject range, int most);

    @JSBody(
            params = {"sheets", "key", "value"},
            script = "return sheets.put(value, key);")
    private static native JSObject put(JSObject sheets, String key, String value);

    @JSBody(
            params = {"sheets", "range"},
            script = "sheets['delete'](range);")
    private static native void delete(JSObject sheets, JSObject range);

    /** Adding a key that exists aborts the transaction. */
    @JSBody(
            params = {"sheets", "key"},
            script = "sheets.add('', key); sheets['delete'](key);")
    private static native void requireAbsent(JSObject sheets, String key);

    @JSBody(params = "sheets", script = "return (sheets.transaction.error || {}).name === 'ConstraintError';")
    private static native boolean foundKey(JSObject sheets);
}
