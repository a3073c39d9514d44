package masume.room;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.page.FakeBrowser;
import masume.page.time.Clock;
import masume.page.transport.Transport;
import masume.room.wire.IceServer;
import masume.room.wire.Network;
import masume.server.tracker.Swarms;

/** One page's sockets and peer connections, in memory. The trackers are the server's own. */
public final class FakeNetwork implements Network {
    /** Several browsers whose clocks keep step, and what lies between them. Each message is delayed by chance, and stays in order. */
    public static class Wires {
        public final Set<String> deadTrackers = new HashSet<>();
        public final List<String> contacted = new ArrayList<>();
        public final List<String> sentToGuests = new ArrayList<>();
        public boolean hasWebRtc = true;
        public boolean routed = true;
        public int longestDelay = 20;

        /** How many addresses each browser finds for itself. */
        public int candidates = 1;

        private final Map<String, Object> socketOfPeerId = new HashMap<>();
        protected final Random random;
        private final Map<String, Swarms> trackers = new HashMap<>();
        private final List<FakeBrowser> browsers = new ArrayList<>();
        private final List<End> peers = new ArrayList<>();
        private final List<End> ends = new ArrayList<>();
        private final Set<FakeBrowser> offline = new HashSet<>();
        private long millis;

        public Wires(int seed) {
            random = new Random(seed);
        }

        public FakeBrowser newBrowser() {
            browsers.add(new FakeBrowser(random.nextInt()));
            return browsers.get(browsers.size() - 1);
        }

        public void pass(int duration) {
            for (int passed = 0; passed < duration; passed += 10) {
                millis += 10;
                browsers.forEach(browser -> browser.pass(10));
            }
        }

        public FakeNetwork networkOf(FakeBrowser browser, Clock clock) {
            return new FakeNetwork(this, browser, clock);
        }

        /** Nothing reaches or leaves this browser until it is mended, and nobody is told. */
        public void cutLine(FakeBrowser browser) {
            offline.add(browser);
            for (End end : ends) {
                if (end.browser() == browser && !end.closed) {
                    end.cut(true);
                }
            }
        }

        /** Every channel ends, and both its ends are told. */
        public void cutAll() {
            peers.stream().filter(end -> end.other != null && !end.closed).forEach(end -> end.cut(false));
        }

        public void mendLines() {
            offline.clear();
        }

        public long peersMadeBy(FakeBrowser browser) {
            return peers.stream().filter(end -> end.browser() == browser).count();
        }

        /** Loses all that is on its way over one open channel. In silence, neither end is told. */
        public void cutOne(boolean silently) {
            List<End> open = peers.stream()
                    .filter(end -> end.other != null && !end.closed)
                    .toList();
            if (!open.isEmpty()) {
                open.get(random.nextInt(open.size())).cut(silently);
            }
        }
    }

    private static final Gson JSON = new Gson();

    private final List<Consumer<Boolean>> offlineListeners = new ArrayList<>();
    private final Wires wires;
    private final FakeBrowser browser;
    private final Clock clock;

    private FakeNetwork(Wires wires, FakeBrowser browser, Clock clock) {
        this.browser = browser;
        this.wires = wires;
        this.clock = clock;
    }

    @Override
    public boolean isAvailable() {
        return wires.hasWebRtc;
    }

    @Override
    public void onOfflineChange(Consumer<Boolean> listener) {
        offlineListeners.add(listener);
    }

    public void setOffline(boolean offline) {
        offlineListeners.forEach(listener -> listener.accept(offline));
    }

    @Override
    public void makeCipher(String key, Consumer<Cipher> made) {
        clock.soon(() -> made.accept(new Cipher() {
            @Override
            public String topic() {
                return "%020d".formatted(key.hashCode());
            }

            @Override
            public void encrypt(String text, Consumer<String> encrypted) {
                clock.soon(() -> encrypted.accept(
                        new ByteWriter().raw((key + text).getBytes(UTF_8)).toBase64()));
            }

            @Override
            public void decrypt(String encrypted, Consumer<String> text) {
                String plain = new String(ByteReader.ofBase64(encrypted).rest(), UTF_8);
                if (plain.startsWith(key)) {
                    clock.soon(() -> text.accept(plain.substring(key.length())));
                }
            }
        }));
    }

    @Override
    public Transport openSocket(String url, Transport.Listener listener) {
        wires.contacted.add(url);
        Swarms swarms = wires.trackers.computeIfAbsent(url, unknown -> new Swarms(() -> wires.millis, wires.random));
        var end = new End(listener);
        var opened = new AtomicBoolean();
        var connection = new Swarms.Connection() {
            @Override
            public void send(String text) {
                end.arrive(() -> listener.onMessage(text));
            }

            @Override
            public void close() {
                end.arrive(listener::onClose);
            }
        };
        if (wires.deadTrackers.contains(url) || wires.offline.contains(browser)) {
            connection.close();
        } else {
            swarms.connect(connection, "" + wires.contacted.size());
            end.arrive(() -> {
                opened.set(true);
                listener.onOpen();
            });
        }
        return new Transport() {
            @Override
            public void send(String text) {
                assertThat(text.getBytes(UTF_8).length).as("a frame's bytes").isLessThan(16 * 1024);
                if (opened.get() && !end.dead) {
                    assertThat(wires.socketOfPeerId.computeIfAbsent(parse(text).at("peer_id"), id -> end))
                            .as("the first socket to use this peer_id")
                            .isSameAs(end);
                    swarms.receive(connection, text);
                }
            }

            @Override
            public void close() {
                end.closed = true;
                swarms.disconnect(connection);
            }
        };
    }

    @Override
    public Json parse(String text) {
        return path -> {
            JsonElement value = JsonParser.parseString(text);
            for (String name : path.split("\\.")) {
                value = value instanceof JsonObject object ? object.get(name) : null;
            }
            return value == null ? "" : value.getAsString();
        };
    }

    @Override
    public String toJson(Map<String, Object> object) {
        return JSON.toJson(object);
    }

    @Override
    public Peer newPeer(List<IceServer> servers, Transport.Listener listener) {
        servers.forEach(server -> wires.contacted.add(server.url()));
        wires.peers.add(new End(listener));
        return wires.peers.get(wires.peers.size() - 1);
    }

    private final class End implements Peer {
        private final Listener listener;
        private End other;
        private double lastDue;
        private boolean answered;
        private boolean dead;
        private boolean closed;

        End(Listener listener) {
            this.listener = listener;
            wires.ends.add(this);
        }

        FakeBrowser browser() {
            return browser;
        }

        void arrive(Runnable event) {
            lastDue = Math.max(lastDue, clock.now() + wires.random.nextInt(wires.longestDelay));
            clock.after((int) (lastDue - clock.now()), () -> {
                if (!closed && !dead) {
                    event.run();
                }
            });
        }

        void cut(boolean silently) {
            for (End end : other == null ? List.of(this) : List.of(this, other)) {
                end.dead = true;
                if (!silently) {
                    end.tellOfClose();
                }
            }
        }

        private void tellOfClose() {
            clock.soon(() -> {
                if (!closed) {
                    listener.onClose();
                }
            });
        }

        @Override
        public void offer(Consumer<String> description) {
            arrive(() -> description.accept(wires.peers.indexOf(this)
                    + "\na=candidate:1 1 udp 2113937151 192.0.2.1 50000 typ host generation 0"
                            .repeat(wires.candidates)));
        }

        @Override
        public void answer(String offer, Consumer<String> description) {
            answered = true;
            offer(description);
        }

        @Override
        public void accept(String answer) {
            End answerer =
                    wires.peers.get(Integer.parseInt(answer.lines().findFirst().orElseThrow()));
            if (wires.routed && !dead && !answerer.dead && !answerer.closed) {
                other = answerer;
                other.other = this;
                other.arrive(other.listener::onOpen);
                arrive(listener::onOpen);
            }
        }

        @Override
        public int backlogBytes() {
            return 0;
        }

        @Override
        public void send(String text) {
            assertThat(text.getBytes(UTF_8).length).as("a message's bytes").isLessThan(16 * 1024);
            if (answered) {
                wires.sentToGuests.add(text);
            }
            other.arrive(() -> other.listener.onMessage(text));
        }

        @Override
        public void close() {
            closed = true;
        }
    }
}
