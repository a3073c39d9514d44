package masume.page;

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

    public boolean isEmbedded() {
        return parameters.isOn("embed") || embeddingPage.exists();
    }

    /** There is now something worth keeping. A guest in someone's article asks its readers for nothing. */
    public void askToPersist() {
        if (!isEmbedded()) {
            store.askToPersist(clock.today());
        }
    }
}
