package masume.endless.presenter.play;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.endless.local.LocalReferee;
import masume.endless.local.TabTransport;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Names;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.message.StandingNotice;
import masume.page.storage.Database;
import masume.page.time.Timer;
import masume.page.transport.ReconnectingTransport;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/** The connection to the referee: it joins as the stored player, joins again after any break, and says when play has stopped. */
public final class Session implements Transport.Listener {
    public interface Listener {
        void hear(Reply reply);

        /** A request was refused, and play goes on. */
        void refused(ErrorCode code);

        void refusedLogIn(ErrorCode code);

        /** Returns the notice that says why, with a way out. */
        Notices.Notice halted(Message reason, @Nullable ErrorCode code);
    }

    /** Why a join is under way. */
    private enum JoinReason {
        NONE,
        ARRIVING,
        /** With a code that the player has typed. */
        LOGGING_IN,
        /** With the code that another tab has stored. */
        FOLLOWING
    }

    /** How often a banned player's page asks whether the ban has been lifted. */
    private static final int BAN_MILLIS = 60_000;

    private final StandingNotice halt = new StandingNotice();
    private final StandingNotice identityNews = new StandingNotice();
    private final Environment page;
    private final EndlessView view;
    private final Destination destination;
    private final Identity identity;
    private final Timer askAboutBan;
    private final Listener listener;
    private @Nullable Transport transport;
    private Message reach = Message.of("endless.where.connecting");
    private Runnable takeOver = () -> {};
    private boolean joined;
    private boolean offline;
    private boolean banned;
    private JoinReason joining = JoinReason.NONE;
    private boolean expectsHangUp;
    private boolean justForgotten;

    private Runnable reconnect = () -> {};

    public Session(Environment page, EndlessView view, Destination destination, Listener listener) {
        this.page = page;
        this.view = view;
        this.destination = destination;
        this.listener = listener;
        identity = new Identity(page, destination.host());
        askAboutBan = new Timer(page.clock());
    }

    /** The guests are those of a local world, and the room leads to a friend's. */
    public void open(Connections connections, LocalReferee.Guests guests, Supplier<Transport> room) {
        if (destination.isLocal()) {
            var tabs = new TabTransport(page, connections.tabs(), destination.board(), this, guests);
            transport = tabs;
            takeOver = tabs::takeOver;
            Database.open(connections.database(), opened -> {
                reach = Message.of("endless.where." + TextInput.keyword(tabs.start(opened)));
                view.showWhere(reach);
            });
        } else {
            reconnect = () -> transport = destination.isRoom()
                    ? room.get()
                    : new ReconnectingTransport(page, connections.sockets(), destination.socketUrl(), this);
            if (destination.isRoom()) {
                view.showWhere(Message.of("endless.where.offline"));
            }
            reconnect.run();
            page.store().onOutsideChange(this::followOtherTabs);
        }
    }

    /** Makes this tab the referee of its local world. */
    public void takeOver() {
        takeOver.run();
    }

    public void showHosting(boolean roomOpen) {
        view.showWhere(roomOpen ? Message.of("endless.where.hosting") : reach);
    }

    public boolean isJoined() {
        return joined;
    }

    public boolean isBanned() {
        return banned;
    }

    public Identity identity() {
        return identity;
    }

    public void send(Request request) {
        if (transport != null) {
            transport.send(request.encode());
            if (!(request instanceof Request.Leave)) {
                transport.expectAnswer();
            }
        }
    }

    public void logIn(String code) {
        join(JoinReason.LOGGING_IN, identity.offer(code));
    }

    /** The server hangs up on a player who has deleted themselves. That once, it is no outage. */
    public void forget() {
        expectsHangUp = true;
        identity.setForgetting(true);
        send(Request.Word.FORGET);
    }

    @Override
    public void onOpen() {
        joined = false;
        listener.hear(Reply.Notice.BACK_TO_NORMAL);
        boolean changed = !identity.inPlay().isEmpty() && identity.isOutdated();
        join(changed ? JoinReason.FOLLOWING : JoinReason.ARRIVING, identity.offerStored());
    }

    private void join(JoinReason why, String code) {
        joining = why;
        send(new Request.Join(destination.board(), code));
    }

    private void followOtherTabs() {
        if (joined && joining == JoinReason.NONE && identity.isOutdated()) {
            join(JoinReason.FOLLOWING, identity.offerStored());
        }
    }

    @Override
    public void onClose() {
        joined = false;
        if (!offline && !expectsHangUp) {
            halt(Message.of("endless.lost"), null);
        }
        expectsHangUp = false;
    }

    @Override
    public void onMessage(String lines) {
        for (String line : TextInput.split(lines, '\n')) {
            try {
                Reply reply = Reply.decode(line);
                if (reply != null) {
                    hear(reply);
                }
            } catch (Refusal nonsense) {
                page.notices().flash(Message.of(ErrorCode.MALFORMED.textKey()));
            }
        }
    }

    private void hear(Reply reply) {
        if (reply instanceof Reply.Secret secret) {
            identity.receive(secret.code());
        } else if (reply instanceof Reply.Welcome welcome) {
            arrive(welcome);
        } else if (reply instanceof Reply.Failure failure) {
            fail(failure.code());
        }
        listener.hear(reply);
        if (reply == Reply.Notice.RESET) {
            onOpen();
        } else if (reply instanceof Reply.You you && !destination.isLocal()) {
            if (joining == JoinReason.FOLLOWING) {
                identityNews.replaceWith(page.notices()
                        .showOnPage(Message.of("endless.followed", Scoreboard.nameOf(you.id(), you.name()))));
            }
            joining = JoinReason.NONE;
            followOtherTabs();
        }
    }

    private void arrive(Reply.Welcome welcome) {
        joined = true;
        offline = false;
        banned = false;

        justForgotten = false;
        halt.dismiss();
        requireNonNull(transport).settled();
        view.showState(destination.isLocal() ? EndlessView.State.LOCAL : EndlessView.State.ONLINE);
        if (destination.isRoom()) {
            view.showWhere(Message.of("endless.where.room"));
            identity.accept(false);
        } else if (!destination.isLocal()) {
            view.showWhere(Message.of(
                    welcome.idleDays() > 0 ? "endless.where.private" : "endless.where.online", destination.host()));
            boolean wasEarlier = identity.isOfferEarlier();
            tellOfLostCode(identity.accept(true), wasEarlier);
        }
    }

    private void tellOfLostCode(@Nullable String lost, boolean backToEarlier) {
        if (lost != null) {
            Message told = Message.of(backToEarlier ? "endless.code-recovered" : "endless.code-unknown");
            identityNews.replaceWith(page.notices()
                    .offer(
                            told,
                            Message.of("endless.copy-old-code"),
                            () -> page.sharing().copy(Names.grouped(lost))));
        }
    }

    private void fail(ErrorCode code) {
        // That is a request which has crossed a reset on its way, and the next join is sent already.
        if (code == ErrorCode.NOT_JOINED) {
            return;
        }

        if (joined && expectsHangUp) {
            expectsHangUp = false;
            identity.setForgetting(false);
        }
        // The server leaves a player whose second join it refuses as they were.
        if (joined && joining == JoinReason.FOLLOWING) {
            joining = JoinReason.NONE;
            identity.stopFollowing();
        } else if (joined && joining == JoinReason.LOGGING_IN) {
            joining = JoinReason.NONE;
            listener.refusedLogIn(code);
        } else if (code == ErrorCode.UNKNOWN_CODE) {
            justForgotten |= identity.dropIfForgotten();
            join(JoinReason.ARRIVING, identity.offerAnother());
        } else if (!joined || isFinal(code)) {
            stopFor(code);
        } else {
            listener.refused(code);
        }
    }

    private void stopFor(ErrorCode code) {

        String gone = justForgotten ? "endless.forgotten-with-board" : joined ? "endless.deleted" : code.textKey();
        halt(Message.of(code == ErrorCode.NO_SUCH_BOARD ? gone : code.textKey()), code);
        // A local referee must stay, as it is the one to start a new world.
        if (!destination.isLocal() && (isFinal(code) || code == ErrorCode.DAMAGED)) {
            requireNonNull(transport).close();
        }
        if (code == ErrorCode.BANNED) {
            askAboutBan.after(BAN_MILLIS, reconnect);
        }
    }

    /** Another try would not change it. */
    private boolean isFinal(ErrorCode code) {
        return code == ErrorCode.BANNED
                || code == ErrorCode.NO_SUCH_BOARD
                || code == ErrorCode.VERSION
                || code == ErrorCode.OLD_SERVER
                || (code == ErrorCode.DAMAGED && destination.isLocal());
    }

    private void halt(Message reason, @Nullable ErrorCode code) {
        joined = false;
        offline = true;
        banned = code == ErrorCode.BANNED;
        view.showState(EndlessView.State.OFFLINE);
        view.showWhere(Message.of("endless.where.offline"));

        halt.replaceWith(listener.halted(reason, code));
    }
}
