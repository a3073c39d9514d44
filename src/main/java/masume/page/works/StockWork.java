package masume.page.works;

import java.util.ArrayList;
import java.util.List;
import masume.core.TextInput;
import masume.page.message.Language;
import masume.page.message.Message;

/**
 * One of the site's own works. The build reads them from {@code webapp/stock/} and puts them among the page's texts.
 *
 * @param family how the keys of its kind begin, such as {@code stock.drill.}
 * @param name links and solved marks hold it
 */
public record StockWork(String family, String collection, String name) {
    /** In the menu's order. */
    public static List<StockWork> all(String family, Language language) {
        var works = new ArrayList<StockWork>();
        for (String path : TextInput.words(language.say(family + "list"))) {
            List<String> parts = TextInput.split(path, '/');
            works.add(new StockWork(family, parts.get(0), parts.get(1)));
        }
        return works;
    }

    /** What an editor begins with. */
    public static String draft(String family, Language language) {
        return language.say(family + "draft");
    }

    public Message collectionTitle() {
        return Message.of(family + "collection." + collection);
    }

    public Message title() {
        return Message.of(family + "title." + name);
    }

    public Message about() {
        return Message.of(family + "tip." + name);
    }

    public String text(Language language) {
        return language.say(family + "text." + name);
    }
}
