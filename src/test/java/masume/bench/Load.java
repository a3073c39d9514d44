package masume.bench;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import masume.endless.protocol.BoardRules;
import masume.endless.protocol.Place;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;

/** Simulated players on loopback, each clicking twice a second, for a set time. All limits stay on. */
final class Load implements AutoCloseable {
    private static final long CLICK_NANOS = 500_000_000;

    /** Milliseconds from when each click was due until its cell's update came. Clicks that changed nothing are left out. */
    final Samples latencies = new Samples();

    /** The same, until the update came to another player of the crew. */
    final Samples watcherLatencies = new Samples();

    final Map<String, Integer> errors = new TreeMap<>();

    private final Selector selector = Selector.open();
    private final List<Simulated> players = new ArrayList<>();
    private final BoardRules rules = BoardRules.usual();

    private record Pending(long dueAt, String update) {}

    private final class Simulated {
        final Queue<Pending> pending = new ArrayDeque<>();
        final Wire wire;
        final Crew crew;
        final boolean leads;
        long frozenUntil;

        Simulated(Wire wire, Crew crew) {
            this.wire = wire;
            this.crew = crew;
            leads = crew.members.isEmpty();
            crew.members.add(request -> wire.send(1, request.encode()));
        }

        void click(long dueAt) {
            Crew.Target target = dueAt < frozenUntil ? null : crew.next(dueAt);
            if (target != null) {
                Place block = Place.of(target.x(), target.y(), 32);
                int index = rules.indexOf(target.x(), target.y());
                pending.add(new Pending(dueAt, "update\t" + block.x() + "\t" + block.y() + "\t" + index + ":"));
                wire.send(1, new Request.Click(target.kind(), block, index).encode());
                wire.channel.keyFor(selector).interestOps(SelectionKey.OP_READ);
            }
        }

        void hear(String lines) {
            for (String line : lines.split("\n")) {
                if (leads && (line.startsWith("update") || line.startsWith("block"))) {
                    watch(Reply.decode(line));
                }
                if (!pending.isEmpty() && line.startsWith(pending.peek().update())) {
                    latencies.add((System.nanoTime() - pending.peek().dueAt()) / 1e6f);
                } else if (line.equals("done")) {
                    pending.remove();
                } else if (line.startsWith("score")) {
                    frozenUntil = System.nanoTime() + ((Reply.Score) Reply.decode(line)).frozenMillis() * 1_000_000L;
                } else if (line.startsWith("error")) {
                    errors.merge(line.substring("error\t".length()), 1, Integer::sum);
                }
            }
            // Only the leader acts on what others do. The rest read their backlog when they next click.
            wire.channel.keyFor(selector).interestOps(leads || !pending.isEmpty() ? SelectionKey.OP_READ : 0);
        }

        private void watch(Reply reply) {
            crew.mirror.apply(reply);
            if (reply instanceof Reply.Update update) {
                int index =
                        Integer.parseInt(update.changes(), 0, update.changes().indexOf(':'), 10);
                Long dueAt = crew.claimed.remove(
                        new Place(rules.xOf(update.block(), index), rules.yOf(update.block(), index)));
                if (dueAt != null && pending.stream().noneMatch(own -> own.dueAt() == dueAt)) {
                    watcherLatencies.add((System.nanoTime() - dueAt) / 1e6f);
                }
            }
        }
    }

    Load(int port, int count) throws IOException {
        Crew crew = null;
        for (int i = 0; i < count; i++) {
            crew = i % 20 == 0 ? new Crew(i / 20) : crew;
            // The addresses are only words in a header, from the range that is kept for benchmarks.
            var player = new Simulated(new Wire(port, "198.18." + i / 250 + "." + i % 250), crew);
            player.wire.channel.register(selector, SelectionKey.OP_READ, player);
            player.wire.send(1, new Request.Join("default", "").encode());
            players.add(player);
            if (i % 20 == 19) {
                crew.look();
                listen(1);
            }
        }
        Collections.shuffle(players, new Random(1));
    }

    void run(int seconds) throws IOException {
        long start = System.nanoTime();
        for (long turn = 0; System.nanoTime() - start < seconds * 1_000_000_000L; listen(1)) {
            for (long now = System.nanoTime(); start + turn * CLICK_NANOS / players.size() <= now; turn++) {
                players.get((int) (turn % players.size())).click(start + turn * CLICK_NANOS / players.size());
            }
        }
    }

    private void listen(int millis) throws IOException {
        selector.select(millis);
        for (SelectionKey key : selector.selectedKeys()) {
            var player = (Simulated) key.attachment();
            player.wire.receive(player::hear);
        }
        selector.selectedKeys().clear();
    }

    @Override
    public void close() throws IOException {
        for (Simulated player : players) {
            player.wire.channel.close();
        }
        selector.close();
    }
}
