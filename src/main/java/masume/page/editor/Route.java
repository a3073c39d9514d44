package masume.page.editor;

import java.util.function.Consumer;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.Message;
import masume.page.StandingNotice;
import org.jspecify.annotations.Nullable;

/** Keeps a page's screen in its fragment, so that Back and a reload do what they should. */
public final class Route {
    public static final String EDITOR = "edit";

    private final StandingNotice complaint = new StandingNotice();
    private final Environment page;
    private final Consumer<String> screen;
    private @Nullable String shown;
    private boolean cameByLink;

    /** The screen is given the fragment, with its hash sign or empty. */
    public Route(Environment page, Consumer<String> screen) {
        this.page = page;
        this.screen = screen;
    }

    public void start() {
        page.address().onFragmentChange(() -> follow(true));
        follow(true);
    }

    /** Given a fragment without its hash sign. An embed adds nothing to the article's history. */
    public void go(String fragment) {
        page.address().assignFragment(fragment, !page.isEmbedded());
        follow(false);
    }

    /** An article's reader has no editor. */
    public boolean isAtEditor() {
        return TextInput.keyword(page.address().fragment()).equals("#" + EDITOR) && !page.isEmbedded();
    }

    /** Says why a text cannot be opened, and offers to mend it if there is one. */
    public void refuse(Refusal cause, @Nullable Runnable mend) {
        Message why =
                Message.of(cameByLink ? "site.bad-link" : "editor.cannot-open").because(cause);
        if (mend == null || page.isEmbedded()) {
            complaint.replaceWith(page.notices().show(why));
        } else {
            complaint.replaceWith(page.notices().offer(why, Message.of("editor.edit"), mend));
        }
    }

    private void follow(boolean byLink) {
        String fragment = page.address().fragment();
        if (!fragment.equals(shown)) {
            shown = fragment;
            cameByLink = byLink;
            complaint.dismiss();
            screen.accept(fragment);
        }
    }

    /** Keeps the address true to a small change on the same screen, with no new entry in the history. */
    public void amend(String fragment) {
        page.address().rewrite(page.address().page() + page.address().query() + "#" + fragment);
        shown = page.address().fragment();
    }
}
