package masume.endless.presenter;

import java.util.ArrayList;
import java.util.function.Predicate;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Database;
import masume.page.Environment;
import masume.page.Message;
import masume.page.Notices;
import masume.page.WorldKeys;
import org.jspecify.annotations.Nullable;

/** What the dialogs do: nickname, identity, private boards, and other worlds. Arguments are as they were typed. */
public final class MenuPresenter {
    private final Environment page;
    private final EndlessView view;
    private final Destination destination;
    private final Session session;
    private final Scoreboard scoreboard;
    private final MyBoards myBoards;

    /** The last change to the player that was asked for. It is confirmed only once the referee shows it to be made. */
    private Predicate<Reply.You> confirmation = you -> false;

    /** A board has been asked for, and the page is about to go there. A second click must not make another. */
    private boolean creating;

    private boolean resetting;

    MenuPresenter(Environment page, EndlessView view, Destination destination, Session session, Scoreboard scoreboard) {
        this.page = page;
        this.view = view;
        this.destination = destination;
        this.session = session;
        this.scoreboard = scoreboard;
        myBoards = new MyBoards(view, destination, session, this::ask);
    }

    void hear(Reply reply) {
        myBoards.hear(reply);
        if (reply instanceof Reply.You you && confirmation.test(you)) {
            confirmation = later -> false;
        } else if (reply instanceof Reply.Created created) {
            destination.goTo(created.board());
        } else if (reply instanceof Reply.Failure || reply instanceof Reply.Welcome) {
            creating = false;
            resetting = false;
        } else if (reply == Reply.Notice.RESET && resetting) {
            page.notices().flash(Message.of("endless.was-reset"));
        } else if (reply == Reply.Notice.RESET) {
            page.notices().showOnPage(Message.of("endless.was-reset"));
        }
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
    void refuseLogIn(ErrorCode code) {
        confirmation = you -> false;
        view.returnToLogIn();
        page.notices().show(Message.of(code.textKey()));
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
            int forgotten = scoreboard.ownId();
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
        goToWorld(Names.DEFAULT_BOARD);
    }

    public void goToWorld(String name) {
        destination.goToLocalWorld(name);
    }

    /** The player's boards on a server, or the worlds that this browser keeps besides the one in sight. */
    void listBoards() {
        myBoards.request();
        Database database = session.database();
        if (database != null) {
            database.readAll(
                    WorldKeys.OWNER,
                    owners -> {
                        var names = new ArrayList<String>();
                        for (String key : owners.keySet()) {
                            names.add(WorldKeys.worldOf(key.substring(WorldKeys.OWNER.length())));
                        }
                        names.remove(destination.board());
                        view.showOtherWorlds(names);
                    },
                    () -> view.showOtherWorlds(new ArrayList<>()));
        }
    }

    /** Says why play has stopped, with a button for the likeliest next step. Only damage is a reason to start anew. */
    Notices.Notice offerWayOut(Message reason, @Nullable ErrorCode code) {
        if (destination.isLocal()) {
            return code == ErrorCode.DAMAGED
                    ? page.notices().offer(reason, Message.of("endless.new-world"), this::startNewWorld)
                    : page.notices().showOnPage(reason);
        }
        return code == ErrorCode.NO_SUCH_BOARD && destination.isAwayFromMainBoard()
                ? page.notices().offer(reason, Message.of("endless.to-main-board"), this::goToMainBoard)
                : page.notices().offer(reason, Message.of("endless.play-locally"), this::playLocally);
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
