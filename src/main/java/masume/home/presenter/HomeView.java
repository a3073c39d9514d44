package masume.home.presenter;

import java.util.List;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What the front page can show under its cards. */
public interface HomeView {
    /** The address is from the site's top. */
    record Offer(String address, Message title, Message game) {}

    record Room(Offer offer, Runnable forget) {}

    /** Of the page's daily, if the site has that page. With a null address, its link stays as it is. */
    void showDaily(String page, boolean done, int mistakesDue, @Nullable String address);

    void showStreak(Message streak);

    void showWaiting(List<Offer> offers);

    void showRooms(List<Room> rooms);
}
