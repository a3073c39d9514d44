package masume.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import masume.core.Bilingual;
import masume.drawing.Drawing;
import masume.drawing.Svg;
import masume.embed.presenter.WorkKind;
import masume.page.figure.Figure;
import masume.page.message.Message;
import masume.page.works.HostedWork;
import masume.publish.works.ListedWork;
import masume.publish.works.WorkCollection;

/** The pages and pictures of the host's works. Only a collection's page is kept offline: it holds the texts of all its works. */
record WorkPages(PageList pages, PageWriter writer, Catalog catalog, String siteTitle) {
    static String folderOf(WorkCollection collection) {
        return HostedWork.FOLDER + collection.name() + "/";
    }

    /** Its link card is that of its first work. */
    PageWriter.Written pageOf(WorkCollection collection) {
        String folder = folderOf(collection);
        Bilingual count =
                catalog.say(Message.of("works.count", collection.works().size()));
        var card = new PageWriter.LinkCard(
                titled(collection.title()),
                or(collection.about(), count),
                folder,
                folder + collection.works().get(0).name() + "/card.png");
        List<Map<String, Object>> entries = IntStream.range(
                        0, collection.works().size())
                .mapToObj(index -> describe(
                        collection,
                        index,
                        Markup.url(collection.works().get(index).name()) + "/"))
                .toList();
        return writer.write(pages.pattern("collection"), card, Map.of("collection", collection, "entries", entries));
    }

    /** By path, what is made for each of its works. */
    Map<String, Supplier<byte[]>> filesOf(WorkCollection collection) {
        var files = new TreeMap<String, Supplier<byte[]>>();
        for (int i = 0; i < collection.works().size(); i++) {
            int index = i;
            ListedWork work = collection.works().get(index);
            String folder = folderOf(collection) + work.name() + "/";
            files.put(folder + "index.html", () -> pageOf(collection, index, folder));
            files.put(folder + "link.js", () -> scriptOf(playLinks(collection, index)));
            files.put(folder + "card.png", () -> JvmPictures.card(posterOf(work)));
            files.put(
                    folder + "light.svg",
                    () -> Svg.of(posterOf(work), false, work.title().en()).getBytes(UTF_8));
            files.put(
                    folder + "dark.svg",
                    () -> Svg.of(posterOf(work), true, work.title().en()).getBytes(UTF_8));
        }
        return files;
    }

    private byte[] pageOf(WorkCollection collection, int index, String folder) {
        ListedWork work = collection.works().get(index);
        Figure figure = work.kind().figureOf(work.text().en());
        var values = new HashMap<>(describe(collection, index, ""));
        values.put("collection", collection);
        values.put("place", (index + 1) + " / " + collection.works().size());
        values.put("next", Markup.url(nameAfter(collection, index)));
        values.put(
                "described",
                new Bilingual(
                        figure.describe(figure.poster(), catalog::inJapanese),
                        figure.describe(figure.poster(), catalog::inEnglish)));
        var card = new PageWriter.LinkCard(titled(work.title()), summaryOf(work), folder, folder + "card.png");
        return writer.write(pages.pattern("work"), card, values).html().getBytes(UTF_8);
    }

    /** The way leads from the page that shows this to the work's own folder. */
    private Map<String, Object> describe(WorkCollection collection, int index, String way) {
        ListedWork work = collection.works().get(index);
        Drawing poster = posterOf(work);
        String path = collection.name() + "/" + work.name();
        return Map.of(
                "work", work,
                "path", path,
                "way", way,
                "summary", summaryOf(work),
                "start", catalog.get("works.start." + work.page()),
                "width", poster.width(),
                "height", poster.height(),
                "play", playLinks(collection, index));
    }

    /** From the site's top. They are in ASCII. */
    private static Bilingual playLinks(WorkCollection collection, int index) {
        ListedWork work = collection.works().get(index);
        String start = work.page() + "/index.html#" + (work.kind() == WorkKind.FILM ? "script=" : "text=");
        String end = HostedWork.fragmentOf(
                Markup.url(collection.name() + "/" + work.name()), Markup.url(nameAfter(collection, index)));
        return work.text().map(text -> start + URLEncoder.encode(text, UTF_8) + end);
    }

    /** For {@code figures.js}, which may run on another origin, and so could not read the work's page. */
    private static byte[] scriptOf(Bilingual links) {
        return ("document.currentScript.links = {ja: " + Markup.quote(links.ja()) + ", en: " + Markup.quote(links.en())
                        + "};\n")
                .getBytes(UTF_8);
    }

    private static String nameAfter(WorkCollection collection, int index) {
        return index + 1 < collection.works().size()
                ? collection.works().get(index + 1).name()
                : "";
    }

    private static Drawing posterOf(ListedWork work) {
        Figure figure = work.kind().figureOf(work.text().en());
        return figure.draw(figure.poster());
    }

    private Bilingual summaryOf(ListedWork work) {
        return or(work.about(), catalog.get("works.kind." + work.page()));
    }

    private static Bilingual or(Bilingual given, Bilingual otherwise) {
        return given.en().isEmpty() ? otherwise : given;
    }

    private Bilingual titled(Bilingual own) {
        return own.map(words -> words + " · " + siteTitle);
    }
}
