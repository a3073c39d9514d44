package masume.publish;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import masume.core.Bilingual;
import masume.core.Phrase;
import masume.core.TextInput;
import masume.embed.presenter.WorkKind;
import masume.publish.works.ListedWork;
import masume.publish.works.WorkCollection;
import masume.publish.works.WorkFolder;

/** Turns the works of {@code webapp/stock/} into texts of the pages that offer them, as {@link StockWork} reads those. */
public final class StockTexts {
    private StockTexts() {}

    /** The site's texts, and those of its own works. Where the works are not offered, each editor still has its first to begin with. */
    public static Catalog catalogOf(Path webapp, boolean offered) throws IOException {
        Catalog catalog = Catalog.read(webapp.resolve("texts"));
        List<WorkCollection> collections = WorkFolder.read(webapp.resolve("stock"), page -> true, catalog::inEnglish);
        var texts = new TreeMap<String, Bilingual>();
        for (WorkKind kind : WorkKind.values()) {
            String family = "stock." + TextInput.keyword(kind) + ".";
            var list = new ArrayList<String>();
            for (WorkCollection collection : collections) {
                for (ListedWork work : collection.works().stream()
                        .filter(it -> it.kind() == kind)
                        .toList()) {
                    texts.putIfAbsent(
                            family + "draft",
                            kind == WorkKind.FILM ? work.text() : work.text().map(StockTexts::withoutWords));
                    if (offered) {
                        list.add(collection.name() + "/" + work.name());
                        texts.put(family + "collection." + collection.name(), collection.title());
                        texts.put(family + "title." + work.name(), work.title());
                        texts.put(family + "tip." + work.name(), work.about());
                        texts.put(family + "text." + work.name(), work.text());
                    }
                }
            }
            texts.put(family + "list", Bilingual.same(String.join(" ", list)));
        }
        texts.replaceAll((key, words) -> words.map(Phrase::quote));
        return catalog.with(texts);
    }

    /** An author's own field should not begin under someone else's title. */
    private static String withoutWords(String text) {
        return text.replaceAll("(?m)^(title|question):.*\\n", "");
    }
}
