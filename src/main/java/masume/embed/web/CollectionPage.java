package masume.embed.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import masume.browser.Dom;
import masume.browser.Page;
import masume.browser.Root;
import masume.browser.SiteHeader;
import masume.browser.Texts;
import masume.browser.widget.MenuEntry;
import masume.drawing.Svg;
import masume.embed.presenter.ArticleWork;
import masume.embed.presenter.CollectionPresenter;
import masume.page.address.Address;
import masume.page.figure.Figure;
import masume.page.works.Course;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Wires a collection's page, whose links and figures need no code while there is a network. */
public final class CollectionPage implements CollectionPresenter.View {
    private final Root root;
    private final Map<String, HTMLElement> entries = new LinkedHashMap<>();

    private CollectionPage(Root root) {
        this.root = root;
        root.all("[data-work]").forEach(entry -> entries.put(entry.getAttribute("data-work"), entry));
    }

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new CollectionPage(body);
            var presenter = new CollectionPresenter(page, view);
            view.entries.values().forEach(entry -> connect(new Root(entry), presenter, page.address()));
            presenter.open();
        });
    }

    private static void connect(Root entry, CollectionPresenter presenter, Address address) {
        Dom.on(entry.element(), "click", event -> {
            if (presenter.tookLink(WorkPage.playLinkIn(entry))) {
                event.preventDefault();
            }
        });
        // The offline copy has no pictures, so there they are drawn from the texts.
        Runnable draw = () -> {
            String link = address.resolve(WorkPage.playLinkIn(entry));
            Figure figure = ArticleWork.read("", "", link, List.of("drill", "learn", "film"), address, Texts::get)
                    .figure();
            entry.all(".figure").get(0).setInnerHTML(Svg.inMenu(figure.draw(figure.poster())));
        };
        for (HTMLElement image : entry.all("img")) {
            Dom.on(image, "error", event -> draw.run());
            if (hasFailed(image)) {
                draw.run();
            }
        }
    }

    @JSBody(params = "image", script = "return image.complete && !!image.currentSrc && !image.naturalWidth;")
    private static native boolean hasFailed(HTMLElement image);

    @Override
    public List<String> paths() {
        return new ArrayList<>(entries.keySet());
    }

    @Override
    public void showProgress(Course<String> course) {
        course.show((path, standing) -> MenuEntry.mark(requireNonNull(entries.get(path)), standing));
        String next = course.next();
        root.show("go-on", next != null);
        if (next != null) {
            Root entry = new Root(requireNonNull(entries.get(next)));
            root.part("next-title").setInnerHTML(entry.all("b").get(0).getInnerHTML());
            SiteHeader.link(root.part("go-on"), entry.all("a").get(0).getAttribute("data-way"));
        }
    }
}
