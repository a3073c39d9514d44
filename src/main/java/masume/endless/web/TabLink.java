package masume.endless.web;

import java.util.function.Consumer;
import masume.browser.Callback;
import masume.browser.Chance;
import masume.browser.Database;
import masume.browser.Dom;
import masume.browser.Presence;
import masume.browser.Receiver;
import masume.browser.Timer;
import masume.endless.protocol.Request;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.MessageEvent;

/**
 * Reaches the referee of a local world. The tab that holds the Web Lock runs it, and the others talk to that tab over
 * a BroadcastChannel. When it closes, the lock passes on. When it freezes, a tab that gets no answer takes the lock.
 */
final class TabLink implements Link {
    static final String EVERYONE = "*";

    private static final int PATIENCE_MILLIS = 1500;

    private static final String HELLO = "hello";
    private static final String GOODBYE = "goodbye";
    private static final String WHO = "who";

    private final String self = "" + Chance.seed();
    private final Timer patience = new Timer();
    private final String board;
    private final @Nullable String seedText;
    private final Listener listener;
    private @Nullable JSObject channel;
    private @Nullable Database database;
    private @Nullable LocalReferee referee;

    private String refereeTab = "";
    private int claims;

    /** The callback is told the key of a text that says who can take part and whether the world is kept. */
    TabLink(String board, @Nullable String seedText, Listener listener, Consumer<String> onReach) {
        this.board = board;
        this.seedText = seedText;
        this.listener = listener;
        Database.open(opened -> {
            database = opened;
            boolean shared = opened != null && hasLocks();
            onReach.accept(
                    shared ? "endless.where.local" : opened != null ? "endless.where.alone" : "endless.where.memory");
            if (shared) {
                share();
            } else {
                becomeReferee(false);
            }
        });
    }

    private void share() {
        channel = newChannel(Database.LOCK + "." + board);
        Dom.on(channel, "message", (MessageEvent event) -> receive(event.getDataAsString()));
        Dom.on(Window.current(), "pagehide", event -> post(refereeTab, GOODBYE));
        Presence.onShown(this::findReferee);
        claim(false);
        findReferee();
    }

    private void findReferee() {
        if (referee == null) {
            post(EVERYONE, WHO);
            expectAnswer();
        }
    }

    /** A lock that is stolen from this tab makes it queue again, as a client. */
    private void claim(boolean steal) {
        int claim = ++claims;
        requestLock(
                Database.LOCK + "." + board,
                steal,
                release -> {
                    if (claim == claims) {
                        becomeReferee(steal);
                    } else {
                        call(release);
                    }
                },
                () -> {
                    if (claim == claims) {
                        stopReferee();
                        claim(false);
                        findReferee();
                    }
                });
    }

    private void becomeReferee(boolean stolen) {
        patience.cancel();
        referee = new LocalReferee(new LocalArchive(database, board, stolen), seedText, this::post);
        post(EVERYONE, HELLO);
    }

    private void stopReferee() {
        if (referee != null) {
            referee.stop();
            referee = null;
        }
    }

    @Override
    public void send(Request request) {
        post(refereeTab, request.encode());
        if (referee == null && !(request instanceof Request.Leave)) {
            expectAnswer();
        }
    }

    private void expectAnswer() {
        if (!patience.isPending() && channel != null) {
            patience.after(PATIENCE_MILLIS, () -> {
                if (!Presence.isHidden()) {
                    claim(true);
                }
            });
        }
    }

    /** A letter is the sender, the addressee and the text, a line each. A channel does not echo, so this tab does. */
    private void post(String to, String text) {
        String letter = self + "\n" + to + "\n" + text;
        if (channel != null && !to.equals(self)) {
            broadcast(channel, letter);
        }
        if (to.equals(self) || (to.equals(EVERYONE) && !text.equals(WHO))) {
            soon(() -> receive(letter));
        }
    }

    private void receive(String letter) {
        int first = letter.indexOf('\n');
        int second = letter.indexOf('\n', first + 1);
        String from = letter.substring(0, first);
        String to = letter.substring(first + 1, second);
        String text = letter.substring(second + 1);
        if (!to.equals(self) && !to.equals(EVERYONE)) {
            return;
        }
        if (text.equals(HELLO)) {
            if (referee != null && !from.equals(self)) {
                // A tab that was frozen, and has not yet learnt that it lost the lock.
                return;
            }
            patience.cancel();
            refereeTab = from;
            listener.onOpen();
        } else if (text.startsWith(LocalReferee.REPLIES)) {
            if (from.equals(refereeTab)) {
                patience.cancel();
                listener.onReplies(text.substring(LocalReferee.REPLIES.length()));
            }
        } else if (referee != null) {
            serve(referee, from, text);
        }
    }

    private void serve(LocalReferee local, String tab, String text) {
        if (text.equals(WHO)) {
            post(tab, HELLO);
        } else if (text.equals(GOODBYE)) {
            local.leave(tab);
        } else {
            local.receive(tab, Request.decode(text));
        }
    }

    @JSBody(script = "return !!(navigator.locks && window.BroadcastChannel) && window.origin !== 'null';")
    private static native boolean hasLocks();

    @JSBody(params = "name", script = "return new BroadcastChannel(name);")
    private static native JSObject newChannel(String name);

    @JSBody(
            params = {"channel", "text"},
            script = "channel.postMessage(text);")
    private static native void broadcast(JSObject channel, String text);

    /** The lock is held until the function that {@code granted} receives is called. */
    @JSBody(
            params = {"name", "steal", "granted", "lost"},
            script =
                    "navigator.locks.request(name, {steal: steal}, function () { return new Promise(granted); }).then(null, lost);")
    private static native void requestLock(String name, boolean steal, Receiver<JSObject> granted, Callback lost);

    @JSBody(params = "release", script = "release();")
    private static native void call(JSObject release);

    /** Not a timeout, which a hidden tab would hold back for a second. */
    @JSBody(params = "action", script = "Promise.resolve().then(action);")
    static native void soon(Callback action);
}
