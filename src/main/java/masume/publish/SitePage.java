package masume.publish;

import java.util.ArrayList;
import java.util.List;

/** A page of the site: where it is, and which compiled module runs it. The 404 page has none. */
record SitePage(String name, String path, String module) {
    static List<SitePage> of(Config config) {
        var pages = new ArrayList<SitePage>();
        pages.add(new SitePage("home", "index.html", "home"));
        for (String piece : config.pieces()) {
            pages.add(new SitePage(piece, piece + "/index.html", piece));
        }
        pages.add(new SitePage("embed", "embed/index.html", "tools"));
        pages.add(new SitePage("about", "about/index.html", "tools"));
        pages.add(new SitePage("missing", "404.html", ""));
        return pages;
    }

    /** The way from this page up to the site's top. */
    String root() {
        return path.contains("/") ? "../" : "./";
    }

    boolean isPiece() {
        return Config.ALL_PIECES.contains(name);
    }

    boolean hasModule() {
        return !module.isEmpty();
    }
}
