package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import masume.core.Figures;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.Board;
import masume.endless.protocol.Reply;
import masume.server.game.GameLoop;
import masume.server.game.Metrics;
import masume.server.game.Operator;
import masume.server.store.Boards;
import masume.server.store.DataFolder;
import masume.server.store.Sql;
import masume.server.store.SqlArchive;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.http.MultiPartConfig;
import org.eclipse.jetty.http.MultiPartFormData;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;

/** The admin page's routes. They are plain forms, so the page needs no script and works from curl too. */
public final class AdminHandler extends Handler.Abstract {
    private static final int MEGABYTE = 1024 * 1024;
    private static final int LARGEST_IMPORT_MEGABYTES = 32;

    private final AdminView english = new AdminView("en");
    private final AdminView japanese = new AdminView("ja");
    private final GameLoop loop;
    private final DataFolder folder;

    public AdminHandler(GameLoop loop, DataFolder folder) throws IOException {
        this.loop = loop;
        this.folder = folder;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        AdminView view = Request.getLocales(request).get(0).getLanguage().equals("ja") ? japanese : english;
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/html;charset=utf-8");
        String body;
        try {
            body = route(request, response, view);
        } catch (Refusal refusal) {
            response.setStatus(HttpStatus.BAD_REQUEST_400);
            body = view.render("problem", view.text(refusal.key(), refusal.arguments()));
        }
        Content.Sink.write(response, true, body, callback);
        return true;
    }

    private String route(Request request, Response response, AdminView view) throws Exception {
        String route = request.getMethod() + " " + Request.getPathInContext(request);
        Fields fields = Request.getParameters(request);
        String board = field(fields, "board");
        int player = TextInput.integer(field(fields, "player"));
        switch (route) {
            case "GET /admin/" -> {
                return view.render("overview", overview(field(fields, "search")));
            }
            case "GET /admin/export" -> {
                return export(board, response);
            }
            case "POST /admin/reset", "POST /admin/delete" -> {
                String action = route.substring(route.lastIndexOf('/') + 1);
                if (!field(fields, "confirmed").equals("yes")) {
                    return view.render(
                            "question",
                            Map.of(
                                    "action",
                                    action,
                                    "board",
                                    board,
                                    "text",
                                    view.text("admin.confirm." + action, board)));
                }
                run(action.equals("reset") ? operator -> operator.reset(board) : operator -> operator.delete(board));
            }
            case "POST /admin/import" -> importBoard(request);
            case "POST /admin/rename" -> run(operator -> operator.rename(player, field(fields, "name")));
            case "POST /admin/ban" ->
                run(operator -> operator.setBanned(player, field(fields, "on").equals("yes")));
            case "POST /admin/maintenance" ->
                run(operator -> operator.setMaintenance(field(fields, "on").equals("yes")));
            case "GET /admin" -> {}
            default -> throw new Refusal("missing.name");
        }
        response.setStatus(HttpStatus.SEE_OTHER_303);
        response.getHeaders().put(HttpHeader.LOCATION, route.endsWith("/admin") ? "admin/" : "./");
        return "";
    }

    private static String field(Fields fields, String name) {
        return Objects.requireNonNullElse(fields.getValue(name), "");
    }

    private Map<String, Object> overview(String search) {
        Operator.Overview state = ask(operator -> operator.overview(TextInput.trim(search)));
        Runtime runtime = Runtime.getRuntime();
        Metrics metrics = loop.metrics();
        return Map.of(
                "state",
                state,
                "search",
                search,
                "maintenance",
                state.condition() == Reply.Notice.MAINTENANCE,
                "full",
                state.condition() == Reply.Notice.DISK_FULL,
                "clicks",
                Figures.ratio(metrics.clicksPerSecond(loop.now()), 1),
                "latency",
                Figures.ratio(metrics.latencyMillis(50), 1) + " / " + Figures.ratio(metrics.latencyMillis(99), 1),
                "memory",
                (runtime.totalMemory() - runtime.freeMemory()) / MEGABYTE + " / " + runtime.maxMemory() / MEGABYTE,
                "database",
                Figures.ratio((double) folder.bytes(), MEGABYTE));
    }

    /** It reads through a connection of its own, so the game goes on meanwhile. */
    private String export(String name, Response response) {
        Boards.Entry entry = ask(operator -> operator.board(name));
        try (Sql sql = folder.openForReading()) {
            SqlArchive archive = new Boards(sql, () -> 0).archive(entry);
            Board board = archive.board();
            String text = BoardFile.write(board, archive.blocks(board.rules().blockSize()));
            response.getHeaders()
                    .put(HttpHeader.CONTENT_TYPE, "text/plain;charset=utf-8")
                    .put("Content-Disposition", "attachment; filename=\"board-" + entry.id() + ".txt\"");
            return text;
        }
    }

    /** The whole file is checked here, before the referees' thread hears of it. */
    private void importBoard(Request request) {
        long limit = (long) LARGEST_IMPORT_MEGABYTES * MEGABYTE;
        var config = new MultiPartConfig.Builder()
                .maxParts(4)
                .maxSize(limit)
                .maxPartSize(limit)
                .maxMemoryPartSize(limit)
                .build();
        String name;
        String text;
        try (MultiPartFormData.Parts parts = MultiPartFormData.getParts(
                request, request, request.getHeaders().get(HttpHeader.CONTENT_TYPE), config)) {
            MultiPart.Part file = parts.getFirst("file");
            name = parts.getFirst("board").getContentAsString(UTF_8);
            text = UTF_8.decode(Content.Source.asByteBuffer(file.getContentSource()))
                    .toString();
        } catch (IOException | RuntimeException unusable) {
            throw new Refusal("admin.error.upload", LARGEST_IMPORT_MEGABYTES);
        }
        BoardFile file = BoardFile.read(text);
        Map<String, String> sheets = file.sheets();
        run(operator -> operator.add(name, file.board(), sheets));
    }

    private void run(Consumer<Operator> action) {
        ask(operator -> {
            action.accept(operator);
            return true;
        });
    }

    private <T> T ask(Function<Operator, T> question) {
        try {
            return loop.ask(question).orTimeout(1, TimeUnit.MINUTES).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof Refusal refusal ? refusal : e;
        }
    }
}
