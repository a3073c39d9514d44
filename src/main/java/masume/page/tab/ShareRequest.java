package masume.page.tab;

import static java.util.Objects.requireNonNullElse;

import masume.core.TextInput;
import masume.page.address.Links;
import masume.page.address.Urls;
import org.jspecify.annotations.Nullable;

/**
 * What a Share button hands to the page {@code share/}, in its fragment. Being a page of its own, that weighs on no game.
 *
 * @param link to the work or the replay, from the site's top
 * @param moment the position in sight as a drill's or a puzzle's text, or empty if the link holds the text itself
 * @param page the one in sight, of a work that has several
 */
public record ShareRequest(String link, String moment, int page) {
    private static final String LINK = "&link=";

    /** The link comes last and as it is, since it may be very long. */
    public String fragment(Urls urls) {
        return "#page=" + (page + 1) + "&moment=" + urls.encode(moment) + LINK + link;
    }

    /** Null if the fragment is none of these. */
    public static @Nullable ShareRequest in(Urls urls, String fragment) {
        int link = fragment.indexOf(LINK);
        if (link < 0) {
            return null;
        }
        String start = fragment.substring(0, link);
        int page = TextInput.integer(requireNonNullElse(Links.encodedIn(start, "page"), "1"));
        return new ShareRequest(
                fragment.substring(link + LINK.length()),
                requireNonNullElse(Links.textIn(urls, start, "moment"), ""),
                Math.max(1, page) - 1);
    }
}
