package masume.endless.presenter.menu;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.presenter.MenuTalk;
import masume.endless.presenter.Scoreboard;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Database;
import masume.page.DatabaseConnection;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Timer;
import masume.page.WorldKeys;
import masume.page.line.ScriptLine;
import org.jspecify.annotations.Nullable;

/** What the dialogs do: nickname, identity, private boards, and other worlds. Arguments are as they were typed. */
public final class MenuPresenter {
    private static final int RANKING_MILLIS = 5000;

    private final Environment page;
    private final MenuView view;
    private final DatabaseConnection.Opener database;
    private final GameInPage game;
    private final MyBoards myBoards;
    private final Company company;
    private final Timer refresh;
    private String codeInPlay = "";

    /** The last change to the player that was asked for. It is confirmed only once the referee shows it to be made. */
    private Predicate<Reply.You> confirmation = you -> false;

    /** A board has been asked for, and the page is about to go there. A second click must not make another. */
    private boolean creating;

    public MenuPresenter(Environment page, MenuView view, ScriptLine line, DatabaseConnection.Opener database) {
        this.page = page;
        this.view = view;
        this.database = database;
        game = new GameInPage(line);
        myBoards = new MyBoards(view, game, this::ask);
        company = new Company(page, view, game);
        refresh = new Timer(page.clock());
        line.on(MenuTalk.REPLY, in -> hear(requireNonNull(Reply.decode(in.text()))));
        line.on(MenuTalk.CODES, this::takeCodes);
        line.on(MenuTalk.HALTED, in -> {
            game.halt(in.flag());
            view.showMyBoards(new ArrayList<>());
            company.forget();
        });
        line.on(MenuTalk.LOG_IN_REFUSED, in -> refuseLogIn(in.text()));
        line.on(MenuTalk.OPENED, in -> fillDialog());
        line.on(MenuTalk.NEW_WORLD, in -> startNewWorld());
        line.on(
                MenuTalk.SIGHT,
                in -> company.see(new MenuTalk.Sight(
                        in.number(),
                        in.number(),
                        new Place(in.number(), in.number()),
                        in.number(),
                        in.number(),
                        in.number())));
    }

    private void takeCodes(ScriptLine.Fields in) {
        List<String> codes = TextInput.split(in.text(), ' ');
        codeInPlay = codes.remove(0);
        view.showEarlierCodes(codes);
    }

    private void hear(Reply reply) {
        game.hear(reply);
        myBoards.hear(reply);
        company.hear(reply);
        if (reply instanceof Reply.You you) {
            view.showOwnName(you.name(), Scoreboard.nameOf(you.id(), ""));
            if (confirmation.test(you)) {
                confirmation = later -> false;
            }
        } else if (reply instanceof Reply.Ranking ranking
                && ranking.withPatches() == game.knows(Request.REVISION_WITH_PEOPLE)) {
            showRanking(ranking);
        } else if (reply instanceof Reply.Created created && creating) {
            game.goToBoard(created.board());
        } else if (reply instanceof Reply.Failure) {
            creating = false;
        } else if (reply instanceof Reply.Welcome welcome) {
            creating = false;
            view.showBoardFacts(welcome.owner(), welcome.idleDays());
            refreshRanking();
        }
    }

    private void fillDialog() {
        refreshRanking();
        company.ask();
        myBoards.request();
        if (game.isLocal()) {
            Database.open(database, this::listWorlds);
        }
    }

    private void refreshRanking() {
        if (game.isJoined() && view.isDialogOpen()) {
            game.send(Request.Word.RANKING);
            refresh.after(RANKING_MILLIS, this::refreshRanking);
        }
    }

    private void showRanking(Reply.Ranking ranking) {
        var ranks = new ArrayList<MenuView.Rank>();
        for (Reply.Rank rank : ranking.ranks()) {
            ranks.add(new MenuView.Rank(
                    rank.id(),
                    Scoreboard.nameOf(rank.id(), rank.name()),
                    rank.points(),
                    rank.patches(),
                    rank.id() == game.ownId()));
        }
        view.showRanking(ranking.today(), ranks);
    }

    public void rename(String typed) {
        attempt(() -> {
            String name = Names.nickname(typed);
            confirmation = you -> confirm(you.name().equals(name), "endless.renamed", you);
            game.send(new Request.Rename(name));
            game.send(Request.Word.RANKING);
        });
    }

    public void logIn(String typed) {
        attempt(() -> {
            String code = Names.code(typed);
            // To the server, no code means a new player, who would replace this one.
            if (code.isEmpty()) {
                throw ErrorCode.UNKNOWN_CODE.refusal();
            }
            ask(Message.of("endless.confirm-log-in"), () -> {
                confirmation = you -> {
                    view.clearCodeField();
                    return confirm(codeInPlay.equals(code), "endless.logged-in", you);
                };
                game.send(new Request.Join(game.board(), code));
            });
        });
    }

    /** The question has closed the dialog in which the code can be put right. */
    private void refuseLogIn(String why) {
        confirmation = you -> false;
        view.returnToLogIn();
        page.notices().show(Message.of(why));
    }

    public void copyCode() {
        attempt(() -> page.sharing().copy(Names.grouped(codeInPlay)));
    }

    public void forget() {
        if (game.isBanned()) {
            page.notices().show(Message.of("endless.banned-stays"));
            return;
        }
        ask(Message.of("endless.confirm-forget"), () -> {
            int forgotten = game.ownId();
            confirmation = you -> confirm(you.id() != forgotten, "endless.forgotten", you);
            game.send(Request.Word.FORGET);
        });
    }

    /** An empty size is an endless board, and an empty density the usual hills. A density may be 0.2, 20 or 20%. */
    public void create(String width, String height, String density, String penalty) {
        attempt(() -> {
            String figure = TextInput.keyword(density).replace("%", "");
            int thousandths = figure.isEmpty() ? 0 : TextInput.thousandths(figure);
            int percent = thousandths > 0 && thousandths < 1000 ? (thousandths + 5) / 10 : (thousandths + 500) / 1000;
            var rules = new BoardRules(
                    BoardRules.USUAL_BLOCK_SIZE, number(width), number(height), percent, number(penalty));
            if (!creating) {
                creating = true;
                game.send(new Request.Create(rules));
            }
        });
    }

    private static int number(String typed) {
        return TextInput.trim(typed).isEmpty() ? 0 : TextInput.integer(typed);
    }

    public void startNewWorld() {
        ask(Message.of("endless.confirm-reset"), () -> game.send(Request.Word.RESET));
    }

    public void goToMainBoard() {
        game.goToMainBoard();
    }

    public void playLocally() {
        goToWorld(Names.DEFAULT_BOARD);
    }

    public void goToWorld(String name) {
        game.goToWorld(name);
    }

    /** Those that this browser keeps besides the one in sight. */
    private void listWorlds(@Nullable Database opened) {
        if (opened == null) {
            return;
        }
        opened.readAll(
                WorldKeys.OWNER,
                owners -> {
                    var names = new ArrayList<String>();
                    for (String key : owners.keySet()) {
                        names.add(WorldKeys.worldOf(key.substring(WorldKeys.OWNER.length())));
                    }
                    names.remove(game.board());
                    view.showOtherWorlds(names);
                    opened.close();
                },
                opened::close);
    }

    private boolean confirm(boolean made, String text, Reply.You you) {
        if (made) {
            page.notices().flash(Message.of(text, Scoreboard.nameOf(you.id(), you.name())));
        }
        return made;
    }

    private void ask(Message question, Runnable action) {
        view.ask(question, () -> attempt(action));
    }

    /** A request to a server that is out of reach would vanish without a word. */
    private void attempt(Runnable action) {
        if (!game.isLocal() && !game.isJoined()) {
            page.notices().flash(Message.of("endless.not-connected"));
            return;
        }
        try {
            action.run();
        } catch (Refusal cause) {
            page.notices().show(Message.why(cause));
        }
    }
}
