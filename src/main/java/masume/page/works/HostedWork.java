package masume.page.works;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.address.Address;
import masume.page.address.Links;
import org.jspecify.annotations.Nullable;

/**
 * One of the host's works, while it is played. Its link holds its text like any other, and says besides which work it is and
 * which comes next. So no game's page grows with the host's works.
 *
 * @param next the name of the one after it, or empty
 */
public record HostedWork(Environment page, String collection, String name, String next) {
    public static final String FOLDER = "works/";

    private static final String SOLVED = "works.solved.";

    /** What follows the text in its link. Both come encoded. */
    public static String fragmentOf(String path, String next) {
        return "&work=" + path + (next.isEmpty() ? "" : "&next=" + next);
    }

    /** Null if the fragment names none. */
    public static @Nullable HostedWork in(Environment page, String fragment) {
        List<String> path =
                TextInput.split(requireNonNullElse(Links.textIn(page.address(), fragment, "work"), ""), '/');
        String next = requireNonNullElse(Links.textIn(page.address(), fragment, "next"), "");
        // No name has a dot, so no link can lead out of the folder.
        boolean sound = path.size() == 2 && !path.contains("") && !(String.join("", path) + next).contains(".");
        return sound ? new HostedWork(page, path.get(0), path.get(1), next) : null;
    }

    /** Given its collection's name, a slash and its own. */
    public static boolean isSolved(Environment page, String path) {
        return page.settings().load(SOLVED + path, text -> text) != null;
    }

    public void markSolved() {
        page.settings().save(SOLVED + collection + "/" + name, 1, "on");
    }

    /** To its own page, which has its link card. */
    public String link() {
        return linkTo(name);
    }

    /** After the last comes the collection. */
    public void goOn() {
        goTo(page, linkTo(next));
    }

    public void toCollection() {
        goTo(page, linkTo(""));
    }

    private String linkTo(String work) {
        Address address = page.address();
        return Links.toPage(
                address, FOLDER + address.encode(collection) + (work.isEmpty() ? "" : "/" + address.encode(work)));
    }

    /** An embed stays in its frame, keeps its parameters, and adds nothing to the article's history. */
    public static void goTo(Environment page, String url) {
        if (page.isEmbedded()) {
            String fragment = Links.fragmentOf(url);
            page.address()
                    .load(TextInput.split(url.replace('#', '?'), '?').get(0)
                            + page.address().query()
                            + fragment);
        } else {
            page.address().visit(url);
        }
    }
}
