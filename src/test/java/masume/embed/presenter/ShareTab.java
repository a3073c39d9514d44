package masume.embed.presenter;

import java.util.List;
import masume.drawing.Picture;
import masume.page.FakeAddress;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.message.Language;
import masume.page.message.Message;
import masume.page.tab.ShareRequest;
import masume.publish.JvmPictures;

/** The page that a Share button opens, in a fake browser. */
final class ShareTab extends FakePage implements ShareView {
    static final List<Embeddable> PIECES = List.of(
            new Embeddable("blocks", "Blocks", 670),
            new Embeddable("versus", "Versus", 670),
            new Embeddable("mines", "Minesweeper", 520),
            new Embeddable("drill", "Drill", 660),
            new Embeddable("learn", "Learn", 460),
            new Embeddable("film", "Film", 320));

    final SharePresenter presenter = new SharePresenter(environment, this);
    String nothing;
    String savedPng;
    String alternative;
    int pages;

    ShareTab(FakeBrowser browser, ShareRequest request) {
        super(browser, "share/" + request.fragment(FakeAddress.of(FakeBrowser.SITE)));
        act(presenter::open);
    }

    static ShareTab of(WorkKind kind, String text, int page) {
        return new ShareTab(
                new FakeBrowser(), new ShareRequest(kind.linkTo(FakeAddress.of(FakeBrowser.SITE), text), "", page));
    }

    String copy(Code code) {
        copied = null;
        act(() -> presenter.copy(code));
        browser.pass(1000);
        return copied;
    }

    @Override
    public Language language() {
        return this::words;
    }

    @Override
    public List<Embeddable> pieces() {
        return PIECES;
    }

    @Override
    public boolean wantsDark() {
        return false;
    }

    @Override
    public void showNothing(Message why) {
        nothing = words(why);
    }

    @Override
    public void showWork(String title, int count, boolean hasSpoilers) {
        pages = count;
    }

    @Override
    public void showPicture(Picture shown, String words, int page) {
        alternative = words;
    }

    @Override
    public void savePng(String name) {
        savedPng = name;
    }

    @Override
    public void sendPng(String name) {
        savedPng = name;
    }

    @Override
    public int[] pixelsOf(Picture frame) {
        return JvmPictures.pixels(frame);
    }

    @Override
    public void showCode(String code, Message shown) {
        words(shown);
    }
}
