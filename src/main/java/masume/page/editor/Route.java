package masume.page.editor;

import masume.core.Refusal;
import masume.core.TextInput;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.works.HostedWork;
import org.jspecify.annotations.Nullable;

/**
 * Leads a page between its menu, its editor and a work. The screen is kept in the fragment, so that Back and a reload do
 * what they should.
 */
public final class Route {
    private static final String EDITOR = "edit";

    public interface Screens {
        /** Ends whatever is in sight. */
        void leave();

        /** Given the fragment, with its hash sign or empty. Tells whether it names a work. A text that cannot be opened is refused. */
        boolean open(String fragment);

        void showMenu();

        /** Its figures. */
        void drawMenu();

        /** The fragment that opens this text, without its hash sign. */
        String fragmentOf(String text);
    }

    private final StandingNotice complaint = new StandingNotice();
    private final Environment page;
    private final Editor editor;
    private final Screens screens;
    private @Nullable String shownFragment;
    private boolean cameByLink;
    private boolean menuIsDrawn;
    private @Nullable HostedWork hosted;

    /** The text of the work in sight, outside the editor. */
    private @Nullable String work;

    public Route(Environment page, Editor editor, Screens screens) {
        this.page = page;
        this.editor = editor;
        this.screens = screens;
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

    /** A host's work has its collection for a menu. */
    public void toMenu() {
        if (hosted == null) {
            go("");
        } else {
            hosted.toCollection();
        }
    }

    /** Null unless the work in sight is one of the host's. */
    public @Nullable HostedWork hosted() {
        return hosted;
    }

    /** The work in sight has been solved. */
    public void noteSolved() {
        if (hosted != null) {
            hosted.markSolved();
        }
    }

    public void tryDraft() {
        if (editor.confirmUsable()) {
            go(screens.fragmentOf(editor.text()));
        }
    }

    /** Edits the work in sight, or from the menu the draft. */
    public void edit() {
        edit(work);
    }

    private void edit(@Nullable String text) {
        if (text != null && !isDraft(text)) {
            editor.shelf().open(text);
        }
        go(EDITOR);
    }

    /** An article's reader has no editor. */
    public boolean isAtEditor() {
        String fragment = TextInput.keyword(page.address().fragment());
        return (fragment.equals("#" + EDITOR) || fragment.equals("#works")) && !page.isEmbedded();
    }

    /** Whether the draft's own link would open this text. */
    public boolean isDraft(String text) {
        try {
            return !page.isEmbedded() && screens.fragmentOf(text).equals(screens.fragmentOf(editor.text()));
        } catch (Refusal unreadable) {
            return false;
        }
    }

    /** The screen that is opening shows this text. If it is then refused, the author is offered to mend it. */
    public void noteWork(String text) {
        work = text;
    }

    /** The draft in the editor, and otherwise the work. Null if there is none, or the author has been told what is wrong. */
    public @Nullable String textInSight() {
        return isAtEditor() && editor.confirmUsable() ? editor.text() : work;
    }

    /** If this step of opening a screen is refused, the menu comes instead, with the cause. */
    public void attempt(Runnable opening) {
        try {
            opening.run();
        } catch (Refusal cause) {
            String refused = work;
            work = null;
            hosted = null;
            screens.showMenu();
            drawMenu();
            complain(cause, refused);
        }
    }

    /** Says why a text cannot be opened, and leaves the screen as it is. */
    public void complain(Refusal cause) {
        complain(cause, null);
    }

    private void complain(Refusal cause, @Nullable String toMend) {
        Message why =
                Message.of(cameByLink ? "site.bad-link" : "editor.cannot-open").because(cause);
        if (toMend == null || page.isEmbedded()) {
            complaint.replaceWith(page.notices().show(why));
        } else {
            complaint.replaceWith(page.notices().offer(why, Message.of("editor.edit"), () -> edit(toMend)));
        }
    }

    private void follow(boolean byLink) {
        String fragment = page.address().fragment();
        if (!fragment.equals(shownFragment)) {
            shownFragment = fragment;
            cameByLink = byLink;
            work = null;
            complaint.dismiss();
            screens.leave();
            editor.setOpen(isAtEditor());
            hosted = null;
            attempt(() -> {
                hosted = HostedWork.in(page, fragment);
                if (!screens.open(fragment) && !isAtEditor()) {
                    drawMenu();
                }
            });
        }
    }

    /** The menu has come in sight. A visit to one work and an embed can do without its figures. */
    private void drawMenu() {
        if (!menuIsDrawn && !page.isEmbedded()) {
            menuIsDrawn = true;
            screens.drawMenu();
        }
    }

    /** Keeps the address true to a small change on the same screen, with no new entry in the history. */
    public void amend(String fragment) {
        page.address().rewrite(page.address().page() + page.address().query() + "#" + fragment);
        shownFragment = page.address().fragment();
    }
}
