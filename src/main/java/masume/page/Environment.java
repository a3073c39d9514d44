package masume.page;

import masume.core.TextInput;
import masume.page.address.Address;
import masume.page.address.Parameters;
import masume.page.message.Message;
import masume.page.message.Notices;
import masume.page.storage.Settings;
import masume.page.storage.Store;
import masume.page.tab.EmbeddingPage;
import masume.page.tab.PageVisibility;
import masume.page.tab.Sharing;
import masume.page.tab.Updates;
import masume.page.time.Clock;

/** All that a presenter is handed besides its view. In a page these are the browser's; in a test, a fake tab's. */
public record Environment(
        Clock clock,
        Entropy entropy,
        Address address,
        Parameters parameters,
        Store store,
        Settings settings,
        PageVisibility visibility,
        Notices notices,
        Sharing sharing,
        EmbeddingPage embeddingPage,
        Updates updates) {

    private static final String ASKED_TO_PERSIST = "asked-to-persist";

    /** Firefox puts the question to the player, who must not get it on every visit. */
    private static final int DAYS_BETWEEN_ASKING = 30;

    public boolean isEmbedded() {
        return parameters.isOn("embed") || embeddingPage.exists();
    }

    /** There is now something worth keeping. A guest in someone's article asks its readers for nothing. */
    public void askToPersist() {
        int today = clock.today().number();
        Integer asked = store.readVersioned(ASKED_TO_PERSIST, TextInput::integer);
        boolean due = !isEmbedded() && (asked == null || asked <= today - DAYS_BETWEEN_ASKING);
        if (due && store.tryWriteVersioned(ASKED_TO_PERSIST, 1, "" + today)) {
            store.requestPersistence();
        }
    }

    /** No game is being played, so a new version of the site may load, unless that would lose what only this page knows. */
    public void takeUpdate() {
        if (store.hasSavedAll()) {
            updates.take();
        }
    }

    /** Goes to another page of the site. A frame needs a new tab for that, which a browser opens only on a click. */
    public void visit(String url) {
        if (embeddingPage.exists()) {
            notices.offer(Message.of("site.elsewhere"), Message.of("site.open-elsewhere"), () -> address.visit(url));
        } else {
            address.visit(url);
        }
    }
}
