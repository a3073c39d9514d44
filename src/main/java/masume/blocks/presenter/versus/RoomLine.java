package masume.blocks.presenter.versus;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import masume.blocks.presenter.versus.friend.HostTalk;
import masume.blocks.versus.Side;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.Message;
import masume.page.line.LazyScript;
import masume.page.line.ScriptLine;
import masume.page.line.Transport;
import masume.room.GuestTalk;
import masume.room.RoomKey;
import org.jspecify.annotations.Nullable;

/** The page's end of the line to its room script. It makes an opponent of a room that is opened or joined. */
final class RoomLine {
    /** So that a reload opens the room again. */
    private static final String HOSTING = "hosting";

    private final Environment page;
    private final VersusView view;
    private final Arena arena;
    private final LazyScript script;
    private final Consumer<Opponent> meet;
    private final Runnable part;
    private @Nullable FriendOpponent friend;
    private Side own = Side.FIRST;

    /** The first callback brings a friend into the arena; the second goes back to the bot when they have left. */
    RoomLine(
            Environment page,
            VersusView view,
            Arena arena,
            Transport.Opener scripts,
            Consumer<Opponent> meet,
            Runnable part) {
        this.page = page;
        this.view = view;
        this.arena = arena;
        this.meet = meet;
        this.part = part;
        script = new LazyScript(page.notices(), scripts, HostTalk.SCRIPT);
        ScriptLine line = script.line();
        line.on(HostTalk.HOSTING, in -> onHosting(in.flag()));
        line.on(GuestTalk.LINK, in -> {});
        onFriend(HostTalk.OFFLINE, (known, in) -> known.setOffline(in.flag()));
        onFriend(GuestTalk.LOST, (known, in) -> known.disconnect());
        onFriend(GuestTalk.MESSAGE, (known, in) -> receive(known, in.text()));
        onFriend(GuestTalk.CONNECTED, (known, in) -> {
            view.showInvitation(false);
            known.connect();
        });
    }

    private void onFriend(String word, BiConsumer<FriendOpponent, ScriptLine.Fields> handler) {
        script.line().on(word, in -> {
            if (friend != null) {
                handler.accept(friend, in);
            }
        });
    }

    void invite() {
        view.showInvitation(true);
        script.require(() -> {});
    }

    /** Joins or opens again the room that the fragment names, and tells whether it names one. */
    boolean followFragment() {
        String key = RoomKey.linkedIn(page.parameters());
        if (key.isEmpty() && page.parameters().fragment(HOSTING) == null) {
            return false;
        }
        leave();
        seat(key.isEmpty() ? Side.FIRST : Side.SECOND);
        FriendOpponent seated = friend;
        script.require(() -> {
            // The player may have left while the script was on its way.
            if (friend == seated) {
                script.line().say(key.isEmpty() ? HostTalk.REOPEN : GuestTalk.JOIN, key);
            }
        });
        return true;
    }

    private void seat(Side side) {
        own = side;
        String word = side == Side.FIRST ? HostTalk.SEND : GuestTalk.MESSAGE;
        friend = new FriendOpponent(page, arena, side, text -> script.line().say(word, text));
        meet.accept(friend);
    }

    private void onHosting(boolean open) {
        if (open && friend == null) {
            page.address().rewrite(page.address().page() + page.address().query() + "#" + HOSTING);
            seat(Side.FIRST);
        } else if (!open && friend != null && own == Side.FIRST) {
            part.run();
        }
    }

    private void receive(FriendOpponent from, String text) {
        try {
            from.receive(text);
        } catch (Refusal cause) {
            part.run();
            page.notices().show(Message.of("versus.garbled"));
        }
    }

    void leave() {
        if (friend != null) {
            friend = null;
            script.line().say(GuestTalk.HANG_UP);
            script.line().say(HostTalk.CLOSE);
        }
    }
}
