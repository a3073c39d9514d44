package masume.page;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.page.address.Parameters;
import masume.page.message.Message;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.Setting;
import masume.page.storage.Settings;
import masume.page.storage.Store;
import masume.page.tab.ShareRequest;
import masume.publish.DeclaredTexts;

/** One loaded page in a {@link FakeBrowser}. A piece's subclass is its view, and has the moves that a player makes. */
public abstract class FakePage {
    private static final Map<String, Map<String, String>> TEXTS = new HashMap<>();

    public final FakeNotices notices;
    public final List<String> toldEmbeddingPage = new ArrayList<>();
    public String copied;
    public ShareRequest shared;
    public byte[] savedFile;
    public int chancesToUpdate;

    /** The player wants less motion. */
    public boolean calm;

    /** A window of its own stays visible when another page is used. */
    public boolean inOwnWindow;

    protected final FakeBrowser browser;
    protected final FakeAddress address;
    protected final FakeTabs tabs;
    protected final Environment environment;

    private final Map<String, List<Runnable>> listeners = new HashMap<>();
    private final Map<String, String> texts;
    private boolean hidden;
    private boolean focused = true;
    private boolean frozen;
    private boolean cached;

    /** The path is from the site's top. A page with {@code embed=1} lies in a frame. */
    protected FakePage(FakeBrowser browser, String path) {
        this.browser = browser;
        texts = TEXTS.computeIfAbsent(path.substring(0, path.indexOf('/')), DeclaredTexts::english);
        notices = new FakeNotices(this::words);
        address = new FakeAddress(
                FakeBrowser.SITE + path, listener -> browser.schedule(this, 0, listener), () -> emit("leaving"));
        address.reloaded = browser.reloading;
        browser.reloading = false;
        tabs = new FakeTabs(browser, this);
        List.copyOf(browser.pages).forEach(FakePage::loseFocus);
        browser.pages.add(this);
        var services = new FakeServices(browser, this, path.contains("embed=1"));
        var store = new Store(services, services, notices);
        environment = new Environment(
                services,
                browser.entropy::next,
                address,
                new Parameters(address, notices),
                store,
                new Settings(store),
                services,
                notices,
                services,
                services,
                services);
    }

    /** From the site's top. */
    public String url() {
        return address.url().substring(FakeBrowser.SITE.length());
    }

    /** In English. A text that the page does not declare fails the test. */
    public String words(Message message) {
        return message == null ? "" : message.in(key -> requireNonNull(texts.get(key), key));
    }

    /** The player does something here, having first turned to this page. */
    public void act(Runnable action) {
        turnTo();
        action.run();
        browser.pass(0);
    }

    public void turnTo() {
        for (FakePage other : List.copyOf(browser.pages)) {
            if (other != this) {
                other.loseFocus();
            }
        }
        browser.pass(0);
        frozen = false;
        if (hidden) {
            hidden = false;
            emit("shown");
        }
        if (cached) {
            cached = false;
            emit("restored");
        }
        if (!focused) {
            focused = true;
            emit("focus");
        }
        browser.pass(0);
    }

    public void choose(String setting, String value) {
        act(() -> declared(setting).choose(value));
    }

    public String setting(String name) {
        return declared(name).text();
    }

    public Setting<?> declared(String name) {
        return environment.settings().declared().stream()
                .filter(it -> it.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** A link to the same page, or Back from one. */
    public void goToFragment(String fragment) {
        act(() -> address.navigate(fragment));
    }

    /** Presses the button of the notice that offers one. */
    public void takeOffer() {
        act(notices::takeOffer);
    }

    private void loseFocus() {
        if (focused) {
            focused = false;
            emit("blur");
        }
        if (!inOwnWindow) {
            hide();
        }
    }

    public void hide() {
        if (!hidden) {
            hidden = true;
            emit("hidden");
        }
    }

    /** The browser stops a background tab without telling it. */
    public void freeze() {
        hide();
        frozen = true;
    }

    /** The player follows a link, and the page waits for Back, which is {@link #turnTo}. */
    public void leaveIntoCache() {
        if (!cached) {
            emit("leaving");
            hide();
            emit("left");
            browser.pass(0);
            cached = true;
            frozen = true;
        }
    }

    public void close() {
        leaveIntoCache();
        crash();
    }

    /** The page ends without hearing of it. */
    public void crash() {
        tabs.releaseAll();
        browser.forget(this);
        browser.pass(0);
    }

    /** Closes the page, and returns the path that a reload would open. */
    protected String closeForReload() {
        close();
        browser.reloading = true;
        return url();
    }

    public boolean isFrozen() {
        return frozen;
    }

    public boolean isHidden() {
        return hidden;
    }

    void hearOfStorageChange() {
        if (browser.tellsOfEachWrite) {
            emit("storage");
        } else if (!cached) {
            browser.schedule(this, 0, () -> emit("storage"));
        }
    }

    void listen(String event, Runnable listener) {
        listeners.computeIfAbsent(event, unused -> new ArrayList<>()).add(listener);
    }

    private void emit(String event) {
        List.copyOf(listeners.getOrDefault(event, List.of())).forEach(Runnable::run);
    }

    protected DatabaseConnection.Opener database() {
        return browser.database.opener(action -> browser.schedule(this, 0, action));
    }

    /** The page to which this one has led, from the site's top. */
    public String visited() {
        return address.visited.substring(FakeBrowser.SITE.length());
    }

    /** The link that ends what was last copied or shared, from the site's top. */
    public String copiedLink() {
        return copied.substring(copied.indexOf(FakeBrowser.SITE) + FakeBrowser.SITE.length());
    }

    public boolean hasOpenedATab() {
        return address.tabsOpened > 0;
    }
}
