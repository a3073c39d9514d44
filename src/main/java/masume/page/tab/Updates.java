package masume.page.tab;

/** The moments at which a page may move to a new version of the site, if one has arrived. */
public interface Updates {
    /** A game has ended, so the player may be asked. */
    void offer();

    /** The next game is saved and not yet begun, so a reload disturbs nothing. */
    void take();
}
