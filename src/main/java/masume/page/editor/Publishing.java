package masume.page.editor;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import masume.page.Environment;
import masume.page.address.Links;
import org.jspecify.annotations.Nullable;

/** Copy link and Copy embed code. */
public final class Publishing {
    private final Environment page;
    private final String folder;
    private final Supplier<@Nullable String> fragment;

    /** The folder is that of the page which shows the work. The fragment, with its hash sign, is null while there is nothing to share. */
    public Publishing(Environment page, String folder, Supplier<@Nullable String> fragment) {
        this.page = page;
        this.folder = folder;
        this.fragment = fragment;
    }

    public void copyLink() {
        copy(link -> link);
    }

    /** A link outlasts what blog engines do to the lines of a text. */
    public void copyEmbedCode() {
        copy(link -> Links.embedScript(page.address().resolve("../")) + "<masume-game link=\"" + Links.asAttribute(link)
                + "\"></masume-game>");
    }

    private void copy(UnaryOperator<String> form) {
        String shared = fragment.get();
        if (shared != null) {
            page.sharing().copy(form.apply(Links.toPage(page.address(), folder) + shared));
        }
    }
}
