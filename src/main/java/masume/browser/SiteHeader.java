package masume.browser;

import masume.page.Appearance;
import masume.page.Environment;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The header's two switches, and what follows them: the texts, the colours, and the links to the site's other pages. */
public final class SiteHeader implements Appearance.View {
    private static String carried = "";

    private final Root body;

    private SiteHeader(Root body) {
        this.body = body;
    }

    static void mount(Environment page, Root body) {
        var appearance = new Appearance(page, Texts.language(), new SiteHeader(body));
        Colours.followSystem();
        // A click leaves the focus where it was, so that Space and Enter still reach the game.
        for (HTMLElement button : body.all(".site-header button")) {
            Dom.on(button, "mousedown", Event::preventDefault);
        }
        Dom.on(body.element(), "click", event -> {
            if (Dom.target(event, "[data-switches-language]") != null) {
                appearance.switchLanguage();
            } else if (Dom.target(event, "[data-switches-theme]") != null) {
                appearance.switchTheme(Colours.theme(), Colours.systemTheme());
            }
        });
    }

    /** Points a link at a page of the site. */
    public static void link(HTMLElement link, String address) {
        link.setAttribute("data-address", address);
        link.setAttribute("href", withCarried(address));
    }

    static String withCarried(String address) {
        int end = (address + "#").indexOf('#');
        String page = address.substring(0, end);
        return page
                + (carried.isEmpty() || page.contains("?") ? carried : "?" + carried.substring(1))
                + address.substring(end);
    }

    @Override
    public void useLanguage(String language) {
        Texts.use(language);
    }

    @Override
    public void useTheme(String theme) {
        Colours.use(theme);
    }

    @Override
    public void carryOn(String parameters) {
        carried = parameters;
        for (HTMLElement link : body.all("a[href]:not([href*=':']):not([data-leaves])")) {
            link(link, link.getAttribute(link.hasAttribute("data-address") ? "data-address" : "href"));
        }
    }
}
