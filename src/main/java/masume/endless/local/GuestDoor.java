package masume.endless.local;

import java.util.HashMap;
import java.util.Map;
import masume.core.TokenBucket;
import masume.endless.Seat;
import masume.endless.limits.RateGate;
import masume.endless.protocol.Request;
import masume.page.Environment;
import masume.page.Settings;
import masume.page.line.LazyScript;
import org.jspecify.annotations.Nullable;

/** Where guests reach this tab's referee. The room script meets them and says who they are; here they get their limits. */
public final class GuestDoor {
    private final Map<Integer, Seat.Gate> gates = new HashMap<>();
    private final Map<String, TokenBucket> accounts = new HashMap<>();
    private final Environment page;
    private final LazyScript script;
    private final String world;
    private @Nullable LocalReferee referee;

    public GuestDoor(Environment page, LazyScript script, String world) {
        this.page = page;
        this.script = script;
        this.world = world;
        script.onStart(this::handOver);
        script.line().on(RoomTalk.REQUEST, in -> receive(in.number(), in.number(), Request.decode(in.text())));
        script.line().on(RoomTalk.LEFT, in -> leave(in.number()));
        script.line().on(RoomTalk.KEEP, in -> {
            if (referee != null) {
                referee.keep(in.text(), in.text());
            }
        });
    }

    /** A room that was left open opens again. */
    void open(LocalReferee ready) {
        referee = ready;
        if (script.isRunning()) {
            handOver();
        } else if (page.store().text(Settings.PREFIX + Settings.hostingOf(world)) != null) {
            script.require(() -> {});
        }
    }

    void close() {
        referee = null;
        gates.clear();
        script.line().say(RoomTalk.STOP);
    }

    void tellAll(String replies) {
        script.line().say(RoomTalk.REPLIES, RoomTalk.EVERYONE, replies);
    }

    private void handOver() {
        if (referee != null) {
            script.line().say(RoomTalk.HOST, world, referee.roomSheet());
        }
    }

    private void receive(int line, int player, Request request) {
        if (referee != null) {
            Seat.Gate gate = gates.computeIfAbsent(line, unknown -> gateFor(player));
            referee.receive(
                    new LocalReferee.Caller(
                            "guest " + line, player, gate, text -> script.line().say(RoomTalk.REPLIES, line, text)),
                    request);
        }
    }

    private Seat.Gate gateFor(int player) {
        return new RateGate(
                (limit, cost, now) -> accounts.computeIfAbsent(player + " " + limit.ordinal(), key -> limit.newBucket())
                        .take(cost, now),
                page.clock()::now);
    }

    private void leave(int line) {
        gates.remove(line);
        if (referee != null) {
            referee.leave("guest " + line);
        }
    }
}
