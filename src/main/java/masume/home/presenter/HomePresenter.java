package masume.home.presenter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import masume.core.Day;
import masume.core.Results;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.saves.ResultLog;
import masume.page.saves.SaveFormat;
import masume.page.saves.SaveSlots;
import masume.page.saves.WaitingGame;
import org.jspecify.annotations.Nullable;

/** Keeps the dailies' streaks, the waiting games and the rooms up to date. */
public final class HomePresenter {
    private static final int WAITING_PER_PIECE = 2;

    /** A page that saves its games. */
    public record Piece(String id, Message name, SaveFormat<?> saves, boolean hasDaily) {}

    private final Environment page;
    private final HomeView view;
    private final List<Piece> pieces;
    private final RoomList rooms;

    /** The last argument names the games that have rooms, by their folders. */
    public HomePresenter(Environment page, HomeView view, List<Piece> pieces, Map<String, Message> roomGames) {
        rooms = new RoomList(page, view, roomGames);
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
        show();
    }

    private void show() {
        var offers = new ArrayList<HomeView.Offer>();
        for (Piece piece : pieces) {
            if (piece.hasDaily()) {
                view.showStreak(piece.id(), streakOf(new ResultLog(page, piece.id()).all()));
            }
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
    }

    /** A streak holds until a whole day has passed without a result. */
    private Message streakOf(Results results) {
        var dates = new HashSet<@Nullable String>();
        for (Results.Result result : results.list()) {
            dates.add(result.dailyDate());
        }
        Day today = page.clock().today();
        boolean done = dates.contains(today.date());
        int days = done ? 1 : 0;
        for (Day day = today.yesterday(); dates.contains(day.date()); day = day.yesterday()) {
            days++;
        }
        return Message.of(done ? "home.done" : days > 0 ? "home.streak" : "home.same-for-all", days);
    }
}
