package masume.page.daily;

import masume.core.Day;
import masume.core.TextInput;
import masume.page.address.Links;
import masume.page.address.Urls;
import org.jspecify.annotations.Nullable;

/** The fragments {@code #today}, {@code #today=<date>}, {@code #mistakes} and {@code #mistakes=<id>}. Those that it writes have no hash sign. */
public final class TodayLink {
    public static final String TODAY = "today";
    public static final String MISTAKES = "mistakes";

    private TodayLink() {}

    static String to(Day day) {
        return TODAY + "=" + day.date();
    }

    public static String to(Mistake mistake) {
        return MISTAKES + "=" + mistake.id();
    }

    /** What follows the name in a fragment with its hash sign: empty if it stands alone, and null if it is missing. */
    public static @Nullable String valueIn(Urls urls, String fragment, String name) {
        return TextInput.keyword(fragment).equals("#" + name) ? "" : Links.textIn(urls, fragment, name);
    }
}
