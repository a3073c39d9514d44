package masume.home.presenter;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import masume.blocks.presenter.saves.BlocksSaves;
import masume.blocks.presenter.versus.MatchSaves;
import masume.mines.presenter.saves.MinesSaves;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.message.Message;

/** The front page in a fake browser. */
public final class HomeTab extends FakePage implements HomeView {
    public final Map<String, String> dailies = new HashMap<>();
    public final Map<String, String> addresses = new HashMap<>();
    public String streak;
    List<Offer> offers;
    List<Room> rooms;

    public HomeTab(FakeBrowser browser) {
        super(browser, "home/");
        new HomePresenter(
                        environment,
                        this,
                        List.of(
                                new HomePresenter.Piece(
                                        "blocks", Message.of("blocks.name"), new BlocksSaves(environment.clock())),
                                new HomePresenter.Piece("versus", Message.of("versus.name"), new MatchSaves()),
                                new HomePresenter.Piece("mines", Message.of("mines.name"), new MinesSaves())),
                        Map.of("versus", Message.of("versus.name"), "endless", Message.of("endless.name")))
                .open();
    }

    @Override
    public void showDaily(String page, boolean done, int mistakesDue, String address) {
        dailies.put(page, (done ? "done" : "open") + (mistakesDue > 0 ? " +" + mistakesDue : ""));
        addresses.put(page, address);
    }

    @Override
    public void showStreak(Message shown) {
        streak = words(shown);
    }

    @Override
    public void showWaiting(List<Offer> waiting) {
        offers = waiting;
    }

    @Override
    public void showRooms(List<Room> known) {
        rooms = known;
    }

    public List<String> rooms() {
        return rooms.stream()
                .map(room ->
                        words(room.offer().title()) + ": " + words(room.offer().game()))
                .toList();
    }

    public String addressOfRoom(int index) {
        return rooms.get(index).offer().address().replace("index.html", "");
    }

    public HomeTab forgetRoom(int index) {
        act(rooms.get(index).forget());
        return this;
    }
}
