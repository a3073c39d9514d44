package masume.blocks.presenter.coach;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.play.Replay;
import masume.blocks.presenter.saves.BlocksSaves;
import masume.blocks.presenter.saves.LastGame;
import masume.blocks.presenter.saves.PersonalBests;
import masume.blocks.presenter.versus.MatchRecords;
import masume.core.Figures;
import masume.page.Environment;
import masume.page.message.Message;

/** The games that this browser has played and kept. */
final class OwnGames {
    private OwnGames() {}

    /** The last game, the matches, and the best games. */
    static List<CoachView.Entry> list(Environment page, BlocksSaves format) {
        var games = new ArrayList<CoachView.Entry>();
        Replay last = LastGame.read(page);
        if (last != null) {
            add(games, last, Message.of("coach.last", format.title(last.setup())));
        }
        for (MatchRecords.Row match : new MatchRecords(page).table().rows()) {
            String replay = match.replay();
            if (replay != null) {
                games.add(new CoachView.Entry(
                        Message.of("coach.match", match.rival()), match.score() + "  " + match.date(), replay));
            }
        }
        String match = new MatchRecords(page).lastReplay();
        if (match != null && !has(games, match)) {
            games.add(new CoachView.Entry(Message.of("versus.last-match"), "", match));
        }
        for (Replay best : new PersonalBests(page, format).replays()) {
            add(games, best, format.title(best.setup()));
        }
        return games;
    }

    private static void add(List<CoachView.Entry> games, Replay game, Message name) {
        if (game.setup().mode().hasFinesse() && !has(games, game.encode())) {
            games.add(new CoachView.Entry(name, Figures.clock(game.millis(), 1), game.encode()));
        }
    }

    static boolean has(List<CoachView.Entry> games, CharSequence replay) {
        boolean found = false;
        for (CoachView.Entry game : games) {
            found |= game.replay().contentEquals(replay);
        }
        return found;
    }
}
