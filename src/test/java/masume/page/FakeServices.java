package masume.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import masume.page.message.Message;
import masume.page.storage.Storage;
import masume.page.tab.EmbeddingPage;
import masume.page.tab.PageVisibility;
import masume.page.tab.ShareRequest;
import masume.page.tab.Sharing;
import masume.page.tab.Updates;
import masume.page.time.Clock;

/** The plain parts of a {@link FakePage}'s environment. */
record FakeServices(FakeBrowser browser, FakePage page, boolean framed)
        implements Storage, Clock, PageVisibility, Sharing, EmbeddingPage, Updates {
    private static final int FRAME_MILLIS = 16;
    private static final long STARTED_AT = Instant.parse("2026-12-25T00:00:00Z").toEpochMilli();

    @Override
    public String get(String key) {
        return browser.storage.get(key);
    }

    @Override
    public boolean set(String key, String value) {
        return browser.store(page, key, value);
    }

    @Override
    public void remove(String key) {
        browser.store(page, key, null);
    }

    @Override
    public List<String> keys() {
        return new ArrayList<>(browser.storage.keySet());
    }

    @Override
    public void onChange(Runnable listener) {
        page.listen("storage", listener);
    }

    @Override
    public void requestPersistence() {
        browser.persistenceRequests++;
    }

    @Override
    public double now() {
        return browser.lookAtClock() - STARTED_AT;
    }

    @Override
    public double millisSince1970() {
        return browser.millis();
    }

    @Override
    public Runnable after(int millis, Runnable action) {
        return browser.schedule(page, millis, action);
    }

    @Override
    public void onNextFrame(Runnable action) {
        after(FRAME_MILLIS, action);
    }

    @Override
    public void soon(Runnable action) {
        after(0, action);
    }

    @Override
    public boolean prefersStillness() {
        return page.calm;
    }

    @Override
    public boolean isHidden() {
        return page.isHidden();
    }

    @Override
    public void onHidden(Runnable listener) {
        page.listen("hidden", listener);
    }

    @Override
    public void onShown(Runnable listener) {
        page.listen("shown", listener);
    }

    @Override
    public void onFocusChange(Consumer<Boolean> listener) {
        page.listen("focus", () -> listener.accept(true));
        page.listen("blur", () -> listener.accept(false));
    }

    @Override
    public void onLeaving(Runnable listener) {
        page.listen("leaving", listener);
    }

    @Override
    public void onLeft(Runnable listener) {
        page.listen("left", listener);
    }

    @Override
    public void onRestored(Runnable listener) {
        page.listen("restored", listener);
    }

    @Override
    public void copy(String text) {
        page.copied = text;
    }

    @Override
    public void offer(ShareRequest request) {
        page.shared = request;
    }

    @Override
    public void share(Message line, String link) {
        copy(page.words(line) + "\n" + link);
    }

    @Override
    public void saveFile(String name, byte[] content) {
        page.savedFile = content;
    }

    @Override
    public Download newFile() {
        var bytes = new ByteArrayOutputStream();
        return new Download() {
            @Override
            public void add(String part) {
                bytes.writeBytes(part.getBytes(UTF_8));
            }

            @Override
            public void saveAs(String name) {
                page.savedFile = bytes.toByteArray();
            }
        };
    }

    @Override
    public boolean exists() {
        return framed;
    }

    @Override
    public void started() {
        page.toldEmbeddingPage.add("start");
    }

    @Override
    public void ended() {
        page.toldEmbeddingPage.add("end");
    }

    @Override
    public void ended(boolean won, int score, int millis) {
        page.toldEmbeddingPage.add((won ? "won " : "lost ") + score);
    }

    @Override
    public void offer() {}

    @Override
    public void take() {
        page.chancesToUpdate++;
    }
}
