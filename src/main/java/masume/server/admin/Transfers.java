package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import masume.core.Refusal;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.protocol.Place;
import masume.server.game.DraftBoard;
import masume.server.game.GameLoop;
import masume.server.store.Boards;
import masume.server.store.DataFolder;
import masume.server.store.Dates;
import masume.server.store.Sql;
import masume.server.store.SqlArchive;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Streams boards out and in. It reads through a connection of its own, on the request's thread, so the game goes on. */
final class Transfers {
    private static final Logger LOG = LoggerFactory.getLogger(Transfers.class);
    private static final int BUFFER_BYTES = 64 * 1024;

    private final GameLoop loop;
    private final DataFolder folder;
    private final Dates dates;

    Transfers(GameLoop loop, DataFolder folder) {
        this.loop = loop;
        this.folder = folder;
        dates = new Dates(loop::now);
    }

    /** A failure halfway breaks the response off, and the file then lacks the end line that an import asks for. */
    void export(String name, Response response, Callback callback) {
        Boards.Entry entry = GameLoop.await(loop.ask(operator -> operator.board(name)));
        try (Sql sql = folder.openForReading()) {
            var boards = new Boards(sql, dates);
            SqlArchive archive = boards.archive(entry);
            Board board = archive.board();
            response.getHeaders()
                    .put(HttpHeader.CONTENT_TYPE, "text/plain;charset=utf-8")
                    .put("Content-Disposition", "attachment; filename=\"board-" + entry.id() + ".txt\"");
            try {
                var out = new BufferedOutputStream(Content.Sink.asOutputStream(response), BUFFER_BYTES);
                int size = board.rules().blockSize();
                write(out, BoardFile.head(board));
                archive.forEachBlock(size, (place, block) -> write(out, BoardFile.block(place, block, size)));
                if (boards.named(entry.name())
                        .filter(now -> now.id() == entry.id())
                        .isEmpty()) {
                    throw new IOException("it was reset or deleted meanwhile");
                }
                write(out, BoardFile.end());
                out.close();
                callback.succeeded();
            } catch (IOException | UncheckedIOException | Refusal failure) {
                LOG.warn("The export of board {} broke off: {}", entry.id(), failure.getMessage());
                callback.failed(new Request.Handler.AbortException(failure));
            }
        }
    }

    private static void write(OutputStream out, String text) {
        try {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the new board's name. */
    String importBoard(Request request) throws IOException {
        // Storing and checking a large board takes longer than a connection may otherwise be silent.
        request.addIdleTimeoutListener(timeout -> false);

        var upload = new Upload(request);
        try {
            var file = new BoardFile(new InputStreamReader(upload, UTF_8));
            if (!upload.boardName().isEmpty()) {
                GameLoop.await(loop.ask(operator -> operator.freeName(upload.boardName())));
            }
            try (var draft = new DraftBoard(loop, file.board())) {
                store(file, draft);
                upload.finish();
                return GameLoop.await(loop.ask(operator -> operator.publish(draft, upload.boardName())));
            }
        } catch (Refusal refusal) {
            upload.finish();
            throw refusal;
        }
    }

    private void store(BoardFile file, DraftBoard draft) throws IOException {
        try (Sql sql = folder.openForReading()) {
            SqlArchive stored = new Boards(sql, dates).archive(draft.entry());
            BoardImport.run(file, new BoardImport.Sheets() {
                @Override
                public Optional<String> read(String key) {
                    return stored.sheet(key);
                }

                @Override
                public void write(Map<String, String> portion) {
                    draft.write(portion);
                }

                @Override
                public void forEachBlock(BiConsumer<Place, Block> action) {
                    stored.forEachBlock(file.board().rules().blockSize(), action);
                }
            });
        }
    }
}
