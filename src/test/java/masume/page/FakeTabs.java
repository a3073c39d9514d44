package masume.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import masume.page.tab.OtherTabs;

/** One page's locks and channels. */
public final class FakeTabs implements OtherTabs {
    /** The first in a lock's queue holds it. */
    static final class Shared {
        final Map<String, List<Claim>> queues = new HashMap<>();
        final List<Listening> channels = new ArrayList<>();
    }

    private record Claim(FakePage page, Runnable granted, Runnable stolen) {}

    private record Listening(FakePage page, String name, Consumer<String> receiver) {}

    private final List<Runnable> releases = new ArrayList<>();
    private final FakeBrowser browser;
    private final FakePage page;

    FakeTabs(FakeBrowser browser, FakePage page) {
        this.browser = browser;
        this.page = page;
    }

    @Override
    public boolean areReachable() {
        return browser.hasLocks;
    }

    @Override
    public Channel channel(String name, Consumer<String> receiver) {
        var own = new Listening(page, name, receiver);
        browser.shared.channels.add(own);
        releases.add(() -> browser.shared.channels.remove(own));
        return new Channel() {
            @Override
            public void post(String text) {
                for (Listening other : browser.shared.channels) {
                    if (other != own && other.name().equals(name)) {
                        browser.schedule(other.page(), 0, () -> other.receiver().accept(text));
                    }
                }
            }

            @Override
            public void close() {
                browser.shared.channels.remove(own);
            }
        };
    }

    @Override
    public Runnable lock(String name, boolean steal, Runnable granted, Runnable stolen) {
        List<Claim> queue = browser.shared.queues.computeIfAbsent(name, unused -> new ArrayList<>());
        var claim = new Claim(page, granted, stolen);
        if (steal && !queue.isEmpty()) {
            Claim victim = queue.set(0, claim);
            browser.schedule(victim.page(), 0, victim.stolen());
        } else {
            queue.add(claim);
        }
        if (queue.get(0) == claim) {
            grant(queue);
        }
        Runnable release = () -> {
            boolean held = !queue.isEmpty() && queue.get(0) == claim;
            queue.removeIf(other -> other == claim);
            if (held && !queue.isEmpty()) {
                grant(queue);
            }
        };
        releases.add(release);
        return release;
    }

    private void grant(List<Claim> queue) {
        Claim first = queue.get(0);
        browser.schedule(first.page(), 0, () -> {
            if (!queue.isEmpty() && queue.get(0) == first) {
                first.granted().run();
            }
        });
    }

    void releaseAll() {
        releases.forEach(Runnable::run);
    }
}
