package masume.page.editor;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import masume.page.Environment;
import masume.page.Links;
import org.jspecify.annotations.Nullable;

/** Copy link and Copy embed code. */
public final class Publishing {
    private final Environment page;
    private final Supplier<@Nullable String> path;

    /** The path is from the site's top, or null while there is nothing to share. */
    public Publishing(Environment page, Supplier<@Nullable String> path) {
        this.page = page;
        this.path = path;
    }

    public void copyLink() {
        copy(link -> link);
    }

    /** A link outlasts what blog engines do to the lines of a text. */
    public void copyEmbedCode() {
        copy(link ->
                Links.embedScript(site()) + "<masume-game link=\"" + Links.asAttribute(link) + "\"></masume-game>");
    }

    private void copy(UnaryOperator<String> form) {
        String shared = path.get();
        if (shared != null) {
            page.sharing().copy(form.apply(site() + shared));
        }
    }

    private String site() {
        return page.address().resolve("../");
    }
}
