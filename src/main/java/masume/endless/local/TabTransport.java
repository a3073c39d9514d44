package masume.endless.local;

import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.storage.Database;
import masume.page.storage.WorldKeys;
import masume.page.tab.OtherTabs;
import masume.page.time.Timer;
import masume.page.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * Reaches the referee of a local world. The tab that holds the world's lock runs it, and the others talk to that tab
 * over a channel. When it is left, the lock passes on. When it freezes, a tab that gets no answer takes the lock.
 */
public final class TabTransport implements Transport {
    static final String EVERYONE = "*";

    private static final int PATIENCE_MILLIS = 1500;
    private static final String HELLO = "hello";
    private static final String GOODBYE = "goodbye";
    private static final String WHO = "who";

    /** Who can take part, and whether the world is kept. */
    public enum Reach {
        LOCAL,
        ALONE,
        MEMORY
    }

    private final Environment page;
    private final OtherTabs tabs;
    private final String world;
    private final Listener listener;
    private final LocalReferee.Guests guests;
    private final String self;
    private final Timer patience;
    private OtherTabs.@Nullable Channel channel;
    private @Nullable Database database;
    private @Nullable LocalReferee referee;
    private Runnable giveUpLock = () -> {};
    private String refereeTab = "";
    private boolean closed;

    /** The page has been left, and must not join the referee that takes its place. */
    private boolean away;

    public TabTransport(Environment page, OtherTabs tabs, String world, Listener listener, LocalReferee.Guests guests) {
        this.guests = guests;
        this.page = page;
        this.tabs = tabs;
        this.world = world;
        this.listener = listener;
        self = "" + page.entropy().seed();
        patience = new Timer(page.clock());
    }

    public Reach start(@Nullable Database opened) {
        database = opened;
        if (opened == null || !tabs.areReachable()) {
            // With no lock to take turns by, each tab bars the last.
            becomeReferee(true);
            return opened == null ? Reach.MEMORY : Reach.ALONE;
        }
        channel = tabs.channel(name(), this::receive);
        tabs.channel(WorldKeys.IMPORTS, this::hearOfImport);
        page.visibility().onLeft(this::stepDown);
        page.visibility().onRestored(this::queue);
        page.visibility().onShown(this::findReferee);
        queue();
        return Reach.LOCAL;
    }

    /** A room is hosted by the tab that referees, so the tab in which the player sees to it must be that one. */
    public void takeOver() {
        if (referee == null && channel != null) {
            claim(true);
        }
    }

    private String name() {
        return "masume.endless." + world;
    }

    private void queue() {
        away = false;
        claim(false);
        findReferee();
    }

    private void findReferee() {
        if (referee == null && !closed) {
            post(EVERYONE, WHO);
            expectAnswer();
        }
    }

    /** A lock that is stolen from this tab makes it queue again, as a client. */
    private void claim(boolean steal) {
        giveUpLock.run();
        if (!closed) {
            giveUpLock = tabs.lock(name(), steal, () -> becomeReferee(steal), this::queueAgain);
        }
    }

    /** A page that Back may restore is frozen meanwhile, and must hold nothing that the others wait for. */
    private void stepDown() {
        away = true;
        post(refereeTab, GOODBYE);
        patience.cancel();
        stopReferee();
        giveUpLock.run();
    }

    private void becomeReferee(boolean barFormer) {
        stopReferee();
        patience.cancel();
        var archive = new LocalArchive(page, database, world, this::onBarred);
        referee = new LocalReferee(page, archive, barFormer, this::post, guests);
        post(EVERYONE, HELLO);
    }

    private void stopReferee() {
        if (referee != null) {
            referee.stop();
            referee = null;
        }
    }

    /** Another tab or an import has the world now. Where tabs cannot talk, this one reads the newer world itself. */
    private void onBarred() {
        if (channel == null) {
            page.notices().showOnPage(Message.of("saves.newer"));
            becomeReferee(true);
        } else {
            queueAgain();
        }
    }

    private void queueAgain() {
        stopReferee();
        queue();
    }

    private void hearOfImport(String replaced) {
        if (replaced.equals(world) && !closed) {
            page.notices().showOnPage(Message.of("endless.imported"));
            if (referee != null) {
                becomeReferee(false);
            }
            listener.onMessage(Reply.Notice.RESET.encode());
        }
    }

    @Override
    public void send(String text) {
        post(refereeTab, text);
    }

    @Override
    public void expectAnswer() {
        if (referee == null && channel != null && !patience.isPending()) {
            patience.after(PATIENCE_MILLIS, () -> {
                if (!page.visibility().isHidden()) {
                    claim(true);
                }
            });
        }
    }

    @Override
    public void close() {
        stepDown();
        closed = true;
    }

    /** A letter is the sender, the addressee and the text, a line each. A channel does not echo, so this tab does. */
    private void post(String to, String text) {
        String letter = self + "\n" + to + "\n" + text;
        if (channel != null && !to.equals(self)) {
            channel.post(letter);
        }
        if (to.equals(self) || (to.equals(EVERYONE) && !text.equals(WHO))) {
            page.clock().soon(() -> receive(letter));
        }
    }

    private void receive(String letter) {
        int first = letter.indexOf('\n');
        int second = letter.indexOf('\n', first + 1);
        String from = letter.substring(0, first);
        String to = letter.substring(first + 1, second);
        String text = letter.substring(second + 1);
        if (away || (!to.equals(self) && !to.equals(EVERYONE))) {
            return;
        }
        if (text.equals(HELLO)) {
            // Two referees meet only when one was frozen, and has not yet learnt that it lost the lock.
            if (referee == null || from.equals(self)) {
                patience.cancel();
                refereeTab = from;
                listener.onOpen();
            }
        } else if (text.startsWith(LocalReferee.REPLIES)) {
            if (from.equals(refereeTab)) {
                patience.cancel();
                listener.onMessage(text.substring(LocalReferee.REPLIES.length()));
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
}
