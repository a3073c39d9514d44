package masume.server.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.Names;
import masume.server.game.GameLoop;
import masume.server.game.Operator;
import masume.server.store.DataFolder;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;

/** The admin page's routes. They are plain forms, so the page needs no script and works from curl too. */
public final class AdminHandler extends Handler.Abstract {
    /** What the page says when it comes back from an action. */
    private enum Done {
        RESET,
        DELETE,
        REOPEN,
        IMPORT,
        RENAME,
        BAN,
        UNBAN,
        MAINTENANCE_ON,
        MAINTENANCE_OFF
    }

    private final AdminView english = new AdminView("en");
    private final AdminView japanese = new AdminView("ja");
    private final GameLoop loop;
    private final Overview overview;
    private final Transfers transfers;

    public AdminHandler(GameLoop loop, DataFolder folder) throws IOException {
        this.loop = loop;
        overview = new Overview(loop, folder);
        transfers = new Transfers(loop, folder);
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        AdminView view = Request.getLocales(request).get(0).getLanguage().equals("ja") ? japanese : english;
        String route = request.getMethod() + " " + Request.getPathInContext(request);
        var form = new Form(Request.getParameters(request));
        String body;
        try {
            if (route.equals("GET /admin/export")) {
                transfers.export(form.board(), response, callback);
                return true;
            }
            body = route(route, form, request, response, view);
        } catch (Refusal refusal) {
            response.setStatus(HttpStatus.BAD_REQUEST_400);
            body = view.render("problem", view.text(refusal.key(), refusal.arguments()), form.search());
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/html;charset=utf-8");
        Content.Sink.write(response, true, body, callback);
        return true;
    }

    private String route(String route, Form form, Request request, Response response, AdminView view)
            throws IOException {
        if (route.equals("GET /admin/")) {
            Map<String, Object> values = overview.values(TextInput.trim(form.search()));
            Done done = TextInput.constant(form.text("done"), Done.values());
            values.put("done", done == null ? "" : view.text("admin.done." + TextInput.keyword(done), form.text("of")));
            return view.render("overview", values, form.search());
        }
        if (route.matches("POST /admin/(reset|delete)") && !form.isYes("confirmed")) {
            return question(route.substring(route.lastIndexOf('/') + 1), form, view);
        }
        String next = route.equals("GET /admin") ? "admin/" : act(route, form, request);
        response.setStatus(HttpStatus.SEE_OTHER_303);
        response.getHeaders().put(HttpHeader.LOCATION, next);
        return "";
    }

    private String question(String action, Form form, AdminView view) {
        String board = GameLoop.await(loop.ask(operator -> operator.board(form.board())))
                .name();
        boolean main = action.equals("delete") && board.equals(Names.DEFAULT_BOARD);
        return view.render(
                "question",
                Map.of(
                        "action",
                        action,
                        "board",
                        board,
                        "main",
                        main,
                        "text",
                        view.text("admin.confirm." + action, board)),
                form.search());
    }

    /** Returns where to go next. */
    private String act(String route, Form form, Request request) throws IOException {
        String board = form.board();
        int player = TextInput.integer(form.text("player"));
        boolean on = form.isYes("on");
        return switch (route) {
            case "POST /admin/reset" -> run(operator -> operator.reset(board), form.back(Done.RESET, board));
            case "POST /admin/delete" -> run(operator -> operator.delete(board), form.back(Done.DELETE, board));
            case "POST /admin/reopen" -> run(operator -> operator.reopen(board), form.back(Done.REOPEN, board));
            case "POST /admin/import" -> form.back(Done.IMPORT, transfers.importBoard(request));
            case "POST /admin/rename" ->
                run(operator -> operator.rename(player, form.text("name")), form.back(Done.RENAME, player));
            case "POST /admin/ban" ->
                run(operator -> operator.setBanned(player, on), form.back(on ? Done.BAN : Done.UNBAN, player));
            case "POST /admin/maintenance" ->
                run(
                        operator -> operator.setMaintenance(on),
                        form.back(on ? Done.MAINTENANCE_ON : Done.MAINTENANCE_OFF, ""));
            default -> throw new Refusal("missing.name");
        };
    }

    private String run(Consumer<Operator> action, String next) {
        return GameLoop.await(loop.ask(operator -> {
            action.accept(operator);
            return next;
        }));
    }

    private record Form(Fields fields) {
        String text(String name) {
            return Objects.requireNonNullElse(fields.getValue(name), "");
        }

        boolean isYes(String name) {
            return TextInput.keyword(text(name)).equals("yes");
        }

        String board() {
            return text("board");
        }

        String search() {
            return text("search");
        }

        /** The page with the same search, saying what was done and to what. */
        String back(Done done, Object subject) {
            return "./?search=" + URLEncoder.encode(search(), UTF_8) + "&done=" + TextInput.keyword(done) + "&of="
                    + URLEncoder.encode(subject.toString(), UTF_8);
        }
    }
}
