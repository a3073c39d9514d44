package masume.blocks.presenter.drill;

import masume.blocks.drill.Fumen;
import masume.blocks.solver.SpinDealer;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.address.Links;
import masume.page.address.Urls;
import masume.page.message.Language;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** The fragments that hold a drill: {@code #text=}, {@code #fumen=}, {@code #drill=} for one of the site's own, and {@code #spins=} for those that it makes. */
public final class DrillLink {
    static final String STOCK = "stock.drill.";

    static final String SPINS = "spins";

    private DrillLink() {}

    /** Without the hash sign. */
    public static String fragmentOf(Urls urls, String text) {
        String fumen = Fumen.foundIn(text);
        return fumen != null ? "fumen=" + fumen : Links.fragment(urls, "text", text);
    }

    static String fragmentOf(StockWork drill) {
        return "drill=" + drill.name();
    }

    static @Nullable StockWork stockIn(String fragment, Language language) {
        String name = Links.encodedIn(fragment, "drill");
        if (name == null) {
            return null;
        }
        for (StockWork stock : StockWork.all(STOCK, language)) {
            if (stock.name().equals(TextInput.keyword(name))) {
                return stock;
            }
        }
        throw new Refusal("drill.bad.name", TextInput.quote(name));
    }

    /** Of the T-spins that it asks for, or 0. */
    public static int gradeIn(String fragment) {
        String typed = Links.encodedIn(fragment, SPINS);
        int grade = typed == null ? 0 : TextInput.integer(typed);
        if (typed != null && (grade < 1 || grade > SpinDealer.GRADES)) {
            throw new Refusal("drill.bad.grade", TextInput.quote(typed), SpinDealer.GRADES);
        }
        return grade;
    }

    /** Null if it holds none. */
    public static @Nullable String textIn(Urls urls, String fragment, Language language) {
        StockWork stock = stockIn(fragment, language);
        String fumen = Links.encodedIn(fragment, "fumen");
        if (stock != null) {
            return stock.text(language);
        }
        if (fumen != null && !Fumen.isIn(urls.decode(fumen))) {
            throw new Refusal("drill.bad.no-fumen");
        }
        return fumen != null ? urls.decode(fumen) : Links.textIn(urls, fragment, "text");
    }
}
