package masume.publish;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import masume.core.TextInput;

/** Reads the setting {@code omit}. */
final class Omissions {
    /** Besides the pieces' pages. */
    private static final List<String> OPTIONAL = List.of("embed", "article");

    private Omissions() {}

    /**
     * The names of the pages that are left out. A piece's name stands for all its pages, unless it ends in a slash or another of them is named too.
     */
    static Set<String> of(String typed, PageList pages) {
        List<String> names = List.of(TextInput.keyword(typed).split("[,、\\s]+", -1));
        List<String> known = pages.where(page -> page.belongsToPiece() || OPTIONAL.contains(page.name())).stream()
                .map(SitePage::name)
                .toList();
        var named = new TreeSet<String>();
        for (String name : names) {
            String page = name.replaceFirst("/$", "");
            Config.check(name.isEmpty() || known.contains(page), "omit names '" + name + "', not one of " + known);
            named.add(page);
        }
        named.remove("");
        var omitted = new TreeSet<>(named);
        for (String piece : pages.pieces()) {
            List<String> own = pages.pagesOf(piece).stream().map(SitePage::name).toList();
            if (names.contains(piece) && own.stream().filter(named::contains).count() == 1) {
                omitted.addAll(own);
            }
        }
        // With no game to review, the coach would only stand in for its piece.
        if (omitted.containsAll(List.of("blocks", "versus"))) {
            omitted.add("coach");
        }
        PageList left = pages.without(omitted);
        Config.check(!left.leaders().isEmpty(), "omit leaves no piece");
        Config.check(left.has("film") || !left.has("studio"), "omit leaves studio without film, which shows its films");
        if (SampleArticle.chaptersFor(left).isEmpty()) {
            omitted.add("article");
        }
        return omitted;
    }
}
