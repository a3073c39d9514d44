package masume.home.presenter;

import java.util.List;
import masume.page.message.Message;

/** What the front page can show under its cards. */
public interface HomeView {
    /** The address is from the site's top. */
    record Offer(String address, Message title, Message game) {}

    record Room(Offer offer, Runnable forget) {}

    void showStreak(String piece, Message streak);

    void showWaiting(List<Offer> offers);

    void showRooms(List<Room> rooms);
}
