package masume.publish;

import com.samskivert.mustache.Mustache;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import masume.page.message.Message;
import masume.publish.Templates.Raw;
import masume.publish.works.ListedWork;

/** The site's pages and the host's collections, as the templates list them. */
final class Menus {
    /** Where a moment of these pages' replays can become a work. */
    private static final Map<String, String> MAKERS = Map.of("blocks", "drill", "mines", "learn");

    private final Kit kit;
    private final PageList pages;
    private final Catalog catalog;
    private final Host host;
    private final Map<String, Map<String, Object>> byPage = new ConcurrentHashMap<>();

    Menus(Kit kit, PageList pages, Catalog catalog, Host host) {
        this.kit = kit;
        this.pages = pages;
        this.catalog = catalog;
        this.host = host;
    }

    /** The values for this page's template. */
    Map<String, Object> on(SitePage shown) {
        return byPage.computeIfAbsent(
                shown.name(),
                name -> Map.of(
                        "pieces",
                                pages.leaders().stream()
                                        .map(leader -> piece(leader, shown))
                                        .toList(),
                        "embeddable",
                                pages.where(SitePage::isEmbeddable).stream()
                                        .map(this::embeddable)
                                        .toList(),
                        "has-siblings", pages.pagesOf(shown.piece()).size() > 1,
                        "siblings", ways(shown.piece(), shown),
                        "has-collections", !collections(shown).isEmpty(),
                        "collections", collections(shown),
                        "makes-works", MAKERS.getOrDefault(shown.name(), "")));
    }

    /** Where a piece's own page is left out, the next stands in for it. */
    private Map<String, Object> piece(SitePage leader, SitePage shown) {
        return Map.of(
                "id", leader.name(),
                "piece", leader.piece(),
                "name", catalog.get(leader.name() + ".name"),
                "short", catalog.get(leader.piece() + ".short"),
                "summary", catalog.get(leader.name() + ".summary"),
                "card", cardOf(leader.piece()),
                "ways", ways(leader.piece(), shown),
                "current", leader.piece().equals(shown.piece()));
    }

    private Map<String, Object> embeddable(SitePage page) {
        return Map.of(
                "id", page.name(),
                "name", catalog.get(page.name() + ".name"),
                "frame", page.frame(),
                "first", page.equals(pages.leaders().get(0)));
    }

    /** The links to a piece's pages, each named by what one does there. */
    private List<Map<String, Object>> ways(String piece, SitePage shown) {
        return pages.pagesOf(piece).stream()
                .map(page -> Map.<String, Object>of(
                        "id", page.name(),
                        "way", catalog.get(page.name() + ".way"),
                        "invites", page.invites() && host.config().hasRooms(),
                        "current", page.equals(shown)))
                .toList();
    }

    /** A piece's page lists those that have a work of that piece. They come without pictures, which would weigh on it. */
    private List<Map<String, Object>> collections(SitePage shown) {
        Predicate<ListedWork> fits = work -> !shown.belongsToPiece()
                || pages.pagesOf(shown.piece()).stream()
                        .anyMatch(page -> page.name().equals(work.page()));
        return host.collections().stream()
                .filter(collection -> collection.works().stream().anyMatch(fits))
                .map(collection -> Map.<String, Object>of(
                        "href", Markup.url(WorkPages.folderOf(collection)),
                        "name", collection.title(),
                        "about", collection.about(),
                        "count",
                                catalog.say(Message.of(
                                        "works.count", collection.works().size()))))
                .toList();
    }

    /** A piece's picture for the front page, if it has one. */
    private Raw cardOf(String piece) {
        String path = "cards/" + piece + ".html";
        Mustache.Lambda cells = (picture, out) -> out.write(CardPicture.layer(picture.execute()));
        return new Raw(
                Files.exists(kit.webapp().resolve(path))
                        ? new Templates(kit).render(path, Map.of("cells", cells))
                        : "");
    }
}
