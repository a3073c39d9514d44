package masume.home.web;

import java.util.ArrayList;
import java.util.HashMap;
import masume.blocks.presenter.saves.BlocksSaves;
import masume.blocks.presenter.versus.MatchSaves;
import masume.browser.Page;
import masume.film.web.FilmCard;
import masume.home.presenter.HomePresenter;
import masume.mines.presenter.saves.MinesSaves;
import masume.page.message.Message;

/** Wires the front page, whose links and pictures need no code. It alone may name something of each piece. */
public final class HomePage {
    private HomePage() {}

    public static void main(String[] args) {
        Page.start((page, body) -> {
            var view = new HomeDisplay(body);
            var pieces = new ArrayList<HomePresenter.Piece>();
            var roomGames = new HashMap<String, Message>();
            if (view.has("blocks")) {

                pieces.add(new HomePresenter.Piece("blocks", Message.of("blocks.name"), new BlocksSaves(page.clock())));
            }
            if (view.has("versus")) {
                roomGames.put("versus", Message.of("versus.name"));
                pieces.add(new HomePresenter.Piece("versus", Message.of("versus.name"), new MatchSaves()));
            }
            if (view.has("mines")) {
                pieces.add(new HomePresenter.Piece("mines", Message.of("mines.name"), new MinesSaves()));
            }
            if (view.has("endless")) {
                roomGames.put("endless", Message.of("endless.name"));
            }
            new HomePresenter(page, view, pieces, roomGames).open();
            if (view.has("film")) {
                FilmCard.mount(page, body.part("film"));
            }
        });
    }
}
