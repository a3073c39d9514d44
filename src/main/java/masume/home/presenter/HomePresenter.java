package masume.home.presenter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.saves.SaveFormat;
import masume.page.saves.SaveSlots;
import masume.page.saves.WaitingGame;

/** Keeps the dailies, the waiting games and the rooms up to date. */
public final class HomePresenter {
    private static final int WAITING_PER_PIECE = 2;

    /** A page that saves its games. */
    public record Piece(String id, Message name, SaveFormat<?> saves) {}

    private final Environment page;
    private final HomeView view;
    private final List<Piece> pieces;
    private final RoomList rooms;
    private final TodayRow today;

    /** The last argument names the games that have rooms, by their folders. */
    public HomePresenter(Environment page, HomeView view, List<Piece> pieces, Map<String, Message> roomGames) {
        rooms = new RoomList(page, view, roomGames);
        today = new TodayRow(page, view);
        this.page = page;
        this.view = view;
        this.pieces = pieces;
    }

    public void open() {
        page.store().onOutsideChange(() -> {
            if (!page.visibility().isHidden()) {
                show();
            }
        });
        page.clock().onNewDay(today::show);
        show();
    }

    private void show() {
        var offers = new ArrayList<HomeView.Offer>();
        for (Piece piece : pieces) {

            int room = offers.size() + WAITING_PER_PIECE;
            for (WaitingGame game : new SaveSlots<>(page, piece.saves()).waitingBeside("")) {
                if (!game.wasReplaced() && offers.size() < room) {
                    String address = piece.id() + "/index.html?game=" + game.slot();
                    offers.add(new HomeView.Offer(address, Message.of("home.go-on", piece.name()), game.listed()));
                }
            }
        }
        view.showWaiting(offers);
        rooms.show();
        today.show();
    }
}
