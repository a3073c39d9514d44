package masume.embed.web;

import java.util.List;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Keys;
import masume.core.TextInput;
import masume.drawing.Picture;
import masume.embed.presenter.Embeddable;
import masume.embed.presenter.SharePresenter;
import masume.embed.presenter.ShareView;
import masume.page.message.Language;
import masume.page.message.Message;
import masume.page.message.Notices;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The picture, a row of buttons for each place that it may go, and what was last copied. */
final class ShareDisplay implements ShareView {
    private final Root root;
    private final Notices notices;
    private final PictureCanvas picture;
    private final PictureCanvas unseen = new PictureCanvas(Dom.create("canvas"));
    private int pages;

    ShareDisplay(Root root, Notices notices) {
        this.root = root;
        this.notices = notices;
        picture = new PictureCanvas(root.part("picture"));
    }

    /** Escape closes the dialog in which this page lies. */
    void connect(SharePresenter presenter, Runnable close) {
        root.input("dark")
                .setChecked("dark"
                        .equals(Dom.<HTMLElement>as(root.element().getParentNode())
                                .getAttribute("data-theme")));
        root.show("copy-png", PictureCanvas.canCopy());
        root.show("send-png", PictureCanvas.canSend());
        root.onClick("save-png", presenter::savePng);
        root.onClick(
                "copy-png", () -> picture.copy(() -> notices.flash(Message.of("site.copied")), this::adviseSaving));
        root.onClick("send-png", presenter::sendPng);
        root.onClick("save-svg", presenter::saveSvg);
        root.onClick("save-gif", presenter::saveGif);
        for (Code code : Code.values()) {
            root.onClick(TextInput.keyword(code), () -> presenter.copy(code));
        }
        Dom.on(root.part("dark"), "change", event -> presenter.redraw());
        Dom.on(
                root.part("page"),
                "input",
                event -> presenter.turnTo(TextInput.integer(root.input("page").getValue()) - 1));
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            if (Keys.name(event).equals("escape")) {
                close.run();
            }
        });
        Texts.onChange(presenter::redraw);
    }

    private void adviseSaving() {
        notices.flash(Message.of("share.save-instead"));
    }

    @Override
    public Language language() {
        return Texts::get;
    }

    @Override
    public List<Embeddable> pieces() {
        return EmbedDisplay.piecesIn(root);
    }

    @Override
    public boolean wantsDark() {
        return root.input("dark").isChecked();
    }

    @Override
    public void showNothing(Message why) {
        root.show("work", false);
        root.text("nothing", why);
    }

    @Override
    public void showWork(String title, int count, boolean hasSpoilers) {
        pages = count;
        root.show("work", true);
        root.show("copied", false);
        root.emptied("nothing");
        root.text("title", title);
        root.part("page").setAttribute("max", "" + pages);
        root.show("pager", pages > 1);
        root.show("save-gif", pages > 1);
        root.show("spoilers", hasSpoilers);
    }

    @Override
    public void showPicture(Picture shown, String alternative, int page) {
        picture.paint(shown);
        root.part("picture").setAttribute("aria-label", alternative);
        root.input("page").setValue("" + (page + 1));
        root.text("place", (page + 1) + " / " + pages);
    }

    @Override
    public void savePng(String name) {
        picture.save(name);
    }

    @Override
    public void sendPng(String name) {
        picture.send(name, this::adviseSaving);
    }

    @Override
    public int[] pixelsOf(Picture frame) {
        unseen.paint(frame);
        return unseen.pixels();
    }

    @Override
    public void showCode(String code, Message advice) {
        root.show("copied", true);
        root.input("code").setValue(code);
        root.text("advice", advice);
    }
}
