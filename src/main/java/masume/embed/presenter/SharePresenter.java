package masume.embed.presenter;

import static java.util.Objects.requireNonNull;

import masume.core.ByteWriter;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.drawing.Picture;
import masume.drawing.Svg;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.figure.Animation;
import masume.page.message.Message;
import masume.page.tab.ShareRequest;
import org.jspecify.annotations.Nullable;

/** Gives the work that a Share button has handed over in whichever form is asked for. */
public final class SharePresenter {
    private static final int PNG_SCALE = 3;
    private static final int LONGEST_DISCORD_MESSAGE = 2000;

    private final Environment page;
    private final ShareView view;
    private final LongWork working;
    private @Nullable SharedWork work;
    private int shown;

    public SharePresenter(Environment page, ShareView view) {
        this.page = page;
        this.view = view;
        working = new LongWork(page);
    }

    public void open() {
        page.address().onFragmentChange(this::follow);
        follow();
    }

    private void follow() {
        working.cancel();
        try {
            ShareRequest request =
                    ShareRequest.in(page.address(), page.address().fragment());
            if (request == null) {
                view.showNothing(Message.of("share.no-work"));
                return;
            }
            var next = new SharedWork(request, page.address(), view.pieces(), view.language());
            work = next;
            view.showWork(next.title(), next.figure().pages(), next.hasSpoilers());
            turnTo(request.page());
        } catch (Refusal cause) {
            view.showNothing(Message.badLink(cause));
        }
    }

    public void turnTo(int index) {
        shown = Math.max(0, Math.min(work().figure().pages() - 1, index));
        redraw();
    }

    /** In other colours, or another language. */
    public void redraw() {
        if (work != null) {
            view.showPicture(
                    Picture.enlarged(work.figure().draw(shown), view.wantsDark(), PNG_SCALE), alternative(), shown);
        }
    }

    private SharedWork work() {
        return requireNonNull(work);
    }

    private String alternative() {
        return work().figure().alternative(shown, view.language());
    }

    public void savePng() {
        view.savePng(work().fileName(shown) + ".png");
    }

    public void sendPng() {
        view.sendPng(work().fileName(shown) + ".png");
    }

    public void saveSvg() {
        String svg = Svg.of(work().figure().draw(shown), view.wantsDark(), alternative());
        page.sharing().saveFile(work().fileName(shown) + ".svg", ByteWriter.utf8(svg));
    }

    public void saveGif() {
        var animation = new Animation(work().figure(), view.wantsDark(), view::pixelsOf);
        working.run(
                Message.of("share.animating"),
                Message.of("share.failed"),
                animation,
                () -> page.sharing().saveFile(work().fileName(0) + ".gif", animation.file()));
    }

    public void copy(ShareView.Code code) {
        SharedWork shared = work();
        switch (code) {
            case LINK -> give(code, shared.link());
            case FENCE -> give(code, shared.fence());
            case LINKED_PICTURE -> give(code, shared.linkedPicture(shown, view.language()));
            case EMOJI -> give(code, shared.figure().asEmoji(shown));
            case SPOILERS ->
                working.run(
                        Message.of("mines.thinking"),
                        Message.of("share.failed"),
                        shared.spoilers(text -> give(code, text)),
                        () -> {});
            case FIGURE -> give(code, shared.embed(Snippet.Kind.FIGURE));
            case GAME -> give(code, shared.embed(Snippet.Kind.GAME));
            case FRAME -> give(code, shared.embed(Snippet.Kind.FRAME));
        }
    }

    private void give(ShareView.Code code, String text) {
        boolean tooLong = code == ShareView.Code.SPOILERS && text.length() > LONGEST_DISCORD_MESSAGE;
        page.sharing().copy(text);
        view.showCode(
                text,
                tooLong
                        ? Message.of("share.too-long", text.length(), LONGEST_DISCORD_MESSAGE)
                        : Message.of("share.advice." + TextInput.keyword(code)));
    }
}
