package masume.blocks.web.versus;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.presenter.versus.Card;
import masume.blocks.presenter.versus.MatchRecords;
import masume.blocks.presenter.versus.Matchup;
import masume.blocks.presenter.versus.VersusPresenter;
import masume.blocks.presenter.versus.VersusView;
import masume.blocks.web.Controls;
import masume.blocks.web.FieldWords;
import masume.blocks.web.Sound;
import masume.browser.Dom;
import masume.browser.InputGuard;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.More;
import masume.browser.widget.Readout;
import masume.browser.widget.ReplayBar;
import masume.core.Figures;
import masume.core.TextInput;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.tab.Sharing;
import masume.room.InvitationView;
import masume.room.web.InvitationDisplay;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The whole page: two fields, the card over the player's, the dialogs, and the sound. */
final class VersusDisplay implements VersusView {
    private final Sound sound = new Sound();
    private final Root root;
    private final HalfDisplay own;
    private final HalfDisplay rival;
    private final Readout time;
    private final ReplayBar replayBar;
    private final InvitationDisplay invitation;
    private final Dialogs dialogs;
    private final RecordsTable records;
    private Runnable redraw = () -> {};
    private Screen shown = Screen.READY;

    VersusDisplay(Root root) {
        this.root = root;
        own = new HalfDisplay(root.within("game"), () -> redraw.run());
        rival = new HalfDisplay(root.within("rival-side"), () -> redraw.run());
        time = new Readout(root.part("time"));
        replayBar = new ReplayBar(root.within("replay"));
        dialogs = new Dialogs(root);
        records = new RecordsTable(root);
        invitation = new InvitationDisplay(root, dialogs, Message.of("versus.invited"), "start");
    }

    void connect(VersusPresenter presenter, Sharing sharing) {
        redraw = presenter::redraw;
        root.onClick("start", presenter::start);
        root.onClick("invite", presenter::invite);
        root.onClick("give-up", presenter::giveUp);
        root.onClick("restart", presenter::restart);
        root.onClick("menu", presenter::toMenu);
        root.onClick("leave-room", presenter::toMenu);
        root.onClick("watch", presenter::watch);
        root.onClick("review", presenter::review);
        records.connect(presenter, dialogs);
        root.onClick("share", presenter::share);

        root.onClick("pause", presenter::togglePause);
        Controls.onPhoneTurned(presenter::pause);
        More.mount(root);
        replayBar.connectReplay(presenter.replayPlayer(), presenter::shareMoment);
        invitation.connect(presenter.room(), sharing, Message.of("versus.invitation"));
        for (HTMLElement mute : root.all(".tools input")) {
            Dom.on(mute, "change", event -> refocus());
        }
        Texts.onChange(this::refocus);
        dialogs.onOpen(presenter::pause);
        dialogs.onClose(this::refocus);
    }

    /** The keys belong to the game while it runs, and otherwise to the main button. */
    private void refocus() {
        if (Dom.mayMoveFocus() && !Dialogs.isAnyOpen() && shown != Screen.REPLAY) {
            root.focus(shown == Screen.COUNTDOWN || shown == Screen.PLAYING ? "well" : "start");
        }
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public InvitationView invitation() {
        return invitation;
    }

    @Override
    public void use(Preferences preferences) {
        own.field.usePatterns(preferences.showsPatterns());
        rival.field.usePatterns(preferences.showsPatterns());
        sound.use(preferences);
    }

    /** A friend can begin a round while a dialog is open. */
    @Override
    public void showScreen(Screen screen) {
        root.setState(TextInput.keyword(screen));
        if (screen != shown) {
            shown = screen;
            root.emptied("count");
            More.foldAll(root);
            if (screen == Screen.OVER) {
                InputGuard.protect(root.part("card"));
            } else if (screen == Screen.COUNTDOWN) {
                dialogs.close();
            }
            refocus();
        }
    }

    @Override
    public void showMatchup(Matchup matchup) {
        root.element().setAttribute("data-rival", TextInput.keyword(matchup.kind()));
        own.showName(matchup.own(), matchup.ownWins());
        rival.showName(matchup.rival(), matchup.rivalWins());
        root.text("own-column", matchup.own());
        root.text("rival-column", matchup.rival());
    }

    @Override
    public void showCard(Card card) {
        root.text("headline", card.headline());
        root.text("note", card.note());
        showOrHide("status", card.status());
        showOrHide("start", card.start());
        for (Card.Control control : Card.Control.values()) {
            root.show(TextInput.keyword(control), card.has(control));
        }
        root.show("figures", !card.rows().isEmpty());
        Dom.mark(root.part("card"), "data-crowded", card.isCrowded());
        HTMLElement table = root.emptied("rows");
        for (Card.Row row : card.rows()) {
            HTMLElement line = Dom.append(table, "tr", "");
            Texts.append(Dom.append(line, "th", ""), row.name());
            Dom.append(line, "td", "").setTextContent(row.own());
            Dom.append(line, "td", "").setTextContent(row.rival());
        }
    }

    private void showOrHide(String part, @Nullable Message text) {
        root.show(part, text != null);
        if (text != null) {
            root.text(part, text);
        }
    }

    @Override
    public void showBeaten(int level) {
        List<HTMLElement> labels = root.within("levels").all("label");
        for (int i = 0; i < labels.size(); i++) {
            Dom.mark(labels.get(i), "data-beaten", i < level);
        }
    }

    @Override
    public void draw(Half mine, Half theirs) {
        own.draw(mine, shown != Screen.READY);
        rival.draw(theirs, shown != Screen.READY);
        time.show(Figures.clock(mine.effort().millis(), 1));
        if (shown == Screen.PLAYING) {
            sound.keepMusicGoing(mine.game());
        }
    }

    @Override
    public void showBeat(int left) {
        sound.play(Jingles.beat(left));
        FieldWords.showBeat(root, left);
    }

    @Override
    public void showCallouts(List<Message> names, boolean feat) {
        FieldWords.showCallouts(root, names, feat);
    }

    @Override
    public void sound(GameEvent event, Game game) {
        sound.play(event, game);
    }

    @Override
    public void play(Tone tone) {
        sound.play(tone);
    }

    @Override
    public void setAudible(boolean audible) {
        sound.setAudible(audible);
    }

    @Override
    public void closeInvitation() {
        if (root.part("inviting").hasAttribute("open")) {
            dialogs.close();
        }
    }

    @Override
    public void showRecords(MatchRecords.Table table) {
        records.show(table);
    }
}
