package masume.endless.presenter.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.presenter.play.BoardPresenter;
import masume.endless.presenter.play.Destination;
import masume.endless.presenter.play.Scoreboard;
import masume.endless.presenter.play.Session;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Database;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;
import masume.page.time.Timer;
import org.jspecify.annotations.Nullable;

/** What the dialogs do: nickname, identity, private boards, and other worlds. Arguments are as they were typed. */
public final class MenuPresenter {
    private static final int RANKING_MILLIS = 5000;

    private final Environment page;
    private final MenuView view;
    private final DatabaseConnection.Opener database;
    private final Destination destination;
    private final Session session;
    private final MyBoards myBoards;
    private final OtherPlayers otherPlayers;
    private final Timer refresh;
    private int ownId;

    /** The last change to the player that was asked for. It is confirmed only once the referee shows it to be made. */
    private Predicate<Reply.You> confirmation = you -> false;

    /** A board has been asked for, and the page is about to go there. A second click must not make another. */
    private boolean creating;

    /** This player has asked for a new world, and needs no lasting notice of it. */
    private boolean resetting;

    public MenuPresenter(
            Environment page,
            MenuView view,
            DatabaseConnection.Opener database,
            Destination destination,
            Session session,
            BoardPresenter board) {
        this.page = page;
        this.view = view;
        this.database = database;
        this.destination = destination;
        this.session = session;
        myBoards = new MyBoards(view, destination, session, this::ask);
        otherPlayers = new OtherPlayers(page, view, session, board);
        refresh = new Timer(page.clock());
    }

    /** Play has stopped until the next welcome. */
    public void onHalt() {
        view.showMyBoards(List.of());
        otherPlayers.forget();
    }

    public void hear(Reply reply) {
        myBoards.hear(reply);
        otherPlayers.hear(reply);
        if (reply instanceof Reply.You you) {
            ownId = you.id();
            view.showOwnName(you.name(), Scoreboard.nameOf(you.id(), ""));
            if (confirmation.test(you)) {
                confirmation = later -> false;
            }
        } else if (reply instanceof Reply.Standings ranking) {
            showRanking(ranking);
        } else if (reply instanceof Reply.Created created && creating) {
            destination.goTo(created.board());
        } else if (reply == Reply.Notice.RESET && resetting) {
            page.notices().flash(Message.of("endless.was-reset"));
        } else if (reply == Reply.Notice.RESET) {
            page.notices().showOnPage(Message.of("endless.was-reset"));
        } else if (reply instanceof Reply.Failure) {
            creating = false;
            resetting = false;
        } else if (reply instanceof Reply.Welcome welcome) {
            creating = false;
            resetting = false;
            view.showEarlierCodes(session.identity().earlierCodes());
            view.showBoardFacts(welcome.owner(), welcome.idleDays());
            refreshRanking();
        }
    }

    /** A dialog is about to open. */
    public void fillDialog() {
        requestRanking();
        otherPlayers.ask();
        myBoards.request();
        if (destination.isLocal()) {
            Database.open(database, this::listWorlds);
        }
    }

    private void refreshRanking() {
        if (view.isDialogOpen()) {
            requestRanking();
        }
    }

    private void requestRanking() {
        if (session.isJoined()) {
            session.send(Request.Word.RANKING);
            refresh.after(RANKING_MILLIS, this::refreshRanking);
        }
    }

    private void showRanking(Reply.Standings ranking) {
        var ranks = new ArrayList<MenuView.Rank>();
        for (Reply.Rank rank : ranking.ranks()) {
            ranks.add(new MenuView.Rank(
                    rank.id(),
                    Scoreboard.nameOf(rank.id(), rank.name()),
                    rank.points(),
                    rank.patches(),
                    rank.id() == ownId));
        }
        view.showRanking(ranking.today(), ranks);
    }

    public void rename(String typed) {
        attempt(() -> {
            String name = Names.nickname(typed);
            confirmation = you -> confirm(you.name().equals(name), "endless.renamed", you);
            session.send(new Request.Rename(name));
            session.send(Request.Word.RANKING);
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
                    return confirm(session.identity().inPlay().equals(code), "endless.logged-in", you);
                };
                session.logIn(code);
            });
        });
    }

    /** The question has closed the dialog in which the code can be put right. */
    public void refuseLogIn(ErrorCode why) {
        confirmation = you -> false;
        view.returnToLogIn();
        page.notices().show(Message.of(why.textKey()));
    }

    public void copyCode() {
        attempt(() -> page.sharing().copy(Names.grouped(session.identity().inPlay())));
    }

    public void forget() {
        if (session.isBanned()) {
            page.notices().show(Message.of("endless.banned-stays"));
            return;
        }
        ask(Message.of("endless.confirm-forget"), () -> {
            int forgotten = ownId;
            confirmation = you -> confirm(you.id() != forgotten, "endless.forgotten", you);
            session.forget();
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
                session.send(new Request.Create(rules));
            }
        });
    }

    private static int number(String typed) {
        return TextInput.trim(typed).isEmpty() ? 0 : TextInput.integer(typed);
    }

    public void startNewWorld() {
        ask(Message.of("endless.confirm-reset"), () -> {
            resetting = true;
            session.send(Request.Word.RESET);
        });
    }

    public void goToMainBoard() {
        destination.goToMainBoard();
    }

    public void playLocally() {
        destination.goToLocalWorld(Names.DEFAULT_BOARD);
    }

    /** Those that this browser keeps besides the one in sight. */
    private void listWorlds(@Nullable Database opened) {
        if (opened == null) {
            return;
        }
        opened.readAll(
                WorldKeys.OWNER,
                owners -> {
                    var worlds = new ArrayList<MenuView.OtherWorld>();
                    for (String key : owners.keySet()) {
                        String world = WorldKeys.worldOf(key.substring(WorldKeys.OWNER.length()));
                        if (!world.equals(destination.board())) {
                            worlds.add(new MenuView.OtherWorld(
                                    destination.nameOfLocalWorld(world), () -> destination.goToLocalWorld(world)));
                        }
                    }
                    view.showOtherWorlds(worlds);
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
        if (!destination.isLocal() && !session.isJoined()) {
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
