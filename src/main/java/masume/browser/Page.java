package masume.browser;

import java.util.function.BiConsumer;
import masume.page.Environment;
import masume.page.address.Parameters;
import masume.page.storage.PassingStorage;
import masume.page.storage.Settings;
import masume.page.storage.Store;
import masume.page.tab.Updates;
import masume.page.time.Clock;
import org.teavm.jso.JSBody;

/** Starts a page: it makes the browser into an {@link Environment}, and keeps the part of the contract that all pages share. */
public final class Page {
    private Page() {}

    /** The wiring is given the environment and the body. The page must take input when this returns. */
    public static void start(BiConsumer<Environment, Root> wiring) {
        var body = new Root(Dom.document().getBody());
        Clock clock = new BrowserClock();
        var notices = new NoticeList(body, clock);
        var worker = new ServiceWorker(notices);
        var frame = new ParentFrame();
        frame.reportHeightOf(body);
        Environment page = environment(frame, clock, notices, worker);
        // The loader has acted on these already. Reading them here reports the bad ones.
        page.parameters().keyword("engine", "js", "wasm");
        boolean embedded = page.isEmbedded();

        SiteHeader.mount(page, body);
        InputGuard.install();
        wiring.accept(page, body);
        frame.keepKeysFromArticle(body);
        if (!embedded) {
            worker.install(page.visibility());
        }
    }

    private static Environment environment(ParentFrame frame, Clock clock, NoticeList notices, Updates updates) {
        var address = new BrowserAddress();
        var visibility = new BrowserVisibility(frame.exists());
        var parameters = new Parameters(address, notices);
        var store =
                new Store(parameters.isOn("preview") ? new PassingStorage() : new LocalStorage(), visibility, notices);
        return new Environment(
                clock,
                new BrowserEntropy(),
                address,
                parameters,
                store,
                new Settings(store),
                visibility,
                notices,
                new BrowserSharing(notices, clock),
                frame,
                updates);
    }

    /** Both are asked because HtmlUnit matches every query that it does not know. */
    public static boolean prefersReducedMotion() {
        return matches("(prefers-reduced-motion: reduce)") && !matches("(prefers-reduced-motion: no-preference)");
    }

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    static native boolean matches(String query);
}
