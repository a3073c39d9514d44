package masume.blocks.presenter.drill;

import masume.blocks.drill.Fumen;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.address.Links;
import masume.page.address.Urls;
import masume.page.message.Language;
import org.jspecify.annotations.Nullable;

/** The fragments that hold a drill: {@code #text=}, {@code #fumen=}, and {@code #drill=} for one of the site's own. */
public final class DrillLink {
    private DrillLink() {}

    /** Without the hash sign. */
    public static String fragmentOf(Urls urls, String text) {
        String fumen = Fumen.foundIn(text);
        return fumen != null ? "fumen=" + fumen : Links.fragment(urls, "text", text);
    }

    static String fragmentOf(StockDrill drill) {
        return "drill=" + TextInput.keyword(drill);
    }

    static @Nullable StockDrill stockIn(String fragment) {
        String name = Links.encodedIn(fragment, "drill");
        StockDrill stock = name == null ? null : TextInput.constant(name, StockDrill.values());
        if (name != null && stock == null) {
            throw new Refusal("drill.bad.name", TextInput.quote(name));
        }
        return stock;
    }

    /** Null if it holds none. */
    public static @Nullable String textIn(Urls urls, String fragment, Language language) {
        StockDrill stock = stockIn(fragment);
        String fumen = Links.encodedIn(fragment, "fumen");
        if (stock != null) {
            return stock.text(language::say);
        }
        if (fumen != null && !Fumen.isIn(urls.decode(fumen))) {
            throw new Refusal("drill.bad.no-fumen");
        }
        return fumen != null ? urls.decode(fumen) : Links.textIn(urls, fragment, "text");
    }
}
