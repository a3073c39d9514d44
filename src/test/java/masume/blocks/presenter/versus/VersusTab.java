package masume.blocks.presenter.versus;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.bot.Keying;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.Preferences;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.FakeReplayBar;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.room.FakeInvitation;
import masume.room.FakeNetwork;
import masume.room.InvitationView;
import masume.room.RoomPresenter;
import masume.room.RoomServices;
import masume.room.RoomTab;
import masume.room.TabConsent;
import masume.room.wire.Contacts;

/** The versus page in a fake browser. */
public final class VersusTab extends FakePage implements VersusView, RoomTab<VersusTab> {
    final FakeReplayBar replayBar = new FakeReplayBar();
    final FakeInvitation room = new FakeInvitation(this::words);
    final List<Tone> tones = new ArrayList<>();
    final VersusPresenter presenter;
    Screen screen;
    Matchup matchup;
    Card card;
    Half own;
    Half rival;
    int beaten;
    MatchRecords.Table records;
    Runnable onDraw = () -> {};
    final FakeNetwork network;

    private final FakeNetwork.Wires wires;
    private final TabConsent consent;

    public VersusTab(FakeBrowser browser, String path) {
        this(browser, path, new FakeNetwork.Wires(0), FakeInvitation.newConsent());
    }

    VersusTab(FakeBrowser browser, String path, FakeNetwork.Wires wires, TabConsent consent) {
        super(browser, path.replace(FakeBrowser.SITE, ""));
        calm = true;
        this.wires = wires;
        this.consent = consent;
        network = wires.networkOf(browser, environment.clock());
        presenter = new VersusPresenter(environment, this, new RoomServices(network, contacts(), consent));

        act(presenter::open);
    }

    @Override
    public FakeInvitation room() {
        return room;
    }

    @Override
    public VersusTab reload() {
        return new VersusTab(browser, closeForReload(), wires, consent);
    }

    private Contacts contacts() {
        return new Contacts(environment, "wss://one.example", "none");
    }

    VersusTab press(Consumer<VersusPresenter> button) {
        act(() -> button.accept(presenter));
        return this;
    }

    @Override
    public VersusTab inRoom(Consumer<RoomPresenter> button) {
        return press(page -> button.accept(page.room()));
    }

    /** For a page that is alone: starts, and waits for the countdown. */
    public VersusTab start() {
        return press(VersusPresenter::start).after(1520);
    }

    VersusTab after(int millis) {
        browser.pass(millis);
        return this;
    }

    /** All in this millisecond. */
    VersusTab tap(Action... actions) {
        for (Action action : actions) {
            presenter.input().press(action, environment.clock().now());
            presenter.input().release(action, environment.clock().now());
        }
        return this;
    }

    VersusTab placeWell() {
        if (screen == Screen.PLAYING && !own.game().isOver()) {
            Keying.next(own.game()).forEach(command -> tap(Action.valueOf(command.name())));
        }
        return this;
    }

    /** Tops out in this millisecond. */
    VersusTab collapse() {
        for (int i = 0; i < 30; i++) {
            tap(Action.HARD_DROP);
        }
        return this;
    }

    public VersusTab lose() {
        return collapse().after(700);
    }

    VersusTab playOut() {
        while (screen == Screen.PLAYING) {
            placeWell().after(150);
        }
        return after(700);
    }

    String headline() {
        return words(card.headline());
    }

    String note() {
        return words(card.note());
    }

    String button() {
        return words(card.start());
    }

    public String score() {
        return matchup.ownWins() + ":" + matchup.rivalWins();
    }

    /** From the site's top. */
    String sharedLink() {
        return press(VersusPresenter::share).copiedLink();
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public InvitationView invitation() {
        return room;
    }

    @Override
    public void use(Preferences preferences) {}

    @Override
    public void showScreen(Screen next) {
        screen = next;
    }

    @Override
    public void showMatchup(Matchup next) {
        matchup = next;
    }

    @Override
    public void showCard(Card next) {
        card = next;
        Stream.of(next.headline(), next.note(), next.start(), next.status()).forEach(this::words);
    }

    @Override
    public void showBeaten(int level) {
        beaten = level;
    }

    @Override
    public void draw(Half mine, Half theirs) {
        own = mine;
        rival = theirs;
        onDraw.run();
    }

    @Override
    public void showBeat(int left) {}

    @Override
    public void showCallouts(List<Message> names, boolean feat) {}

    @Override
    public void sound(GameEvent event, Game game) {}

    @Override
    public void play(Tone tone) {
        tones.add(tone);
    }

    @Override
    public void setAudible(boolean audible) {}

    @Override
    public void closeInvitation() {
        room.dialogOpen = false;
    }

    @Override
    public void showRecords(MatchRecords.Table table) {
        records = table;
    }
}
