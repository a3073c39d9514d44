package masume.blocks.web;

import java.util.List;
import java.util.function.Consumer;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Mode;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksView;
import masume.blocks.presenter.BlocksView.Focus;
import masume.blocks.presenter.BlocksView.Screen;
import masume.blocks.presenter.GameSummary;
import masume.blocks.presenter.controls.Preferences;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.presenter.saves.PersonalBests;
import masume.browser.Dom;
import masume.browser.InputGuard;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.More;
import masume.browser.widget.ProgressView;
import masume.browser.widget.ReplayBar;
import masume.browser.widget.WaitingGames;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The whole page: the field with its panels, the overlays and their buttons, the dialogs, and the sound. */
final class BlocksDisplay implements BlocksView {
    private final Sound sound = new Sound();
    private final Root root;

    private final FieldView field;
    private final Panels panels;
    private final ReplayBar replayBar;
    private final WaitingGames waiting;
    private Runnable redraw = () -> {};
    private Consumer<String> watchBest = key -> {};

    BlocksDisplay(Root root) {
        this.root = root;

        field = new FieldView(root.within("game"), () -> redraw.run());
        panels = new Panels(root.within("game"));
        replayBar = new ReplayBar(root.within("replay"));
        waiting = new WaitingGames(root);
    }

    void connect(BlocksPresenter presenter) {
        redraw = presenter::redraw;
        root.onClick("start", presenter::start);
        root.onClick("again", presenter::playAgain);
        root.onClick("restart", presenter::playAgain);
        root.onClick("resume", presenter::resume);
        root.onClick("continue", presenter::continueUnfinished);
        root.onClick("give-up", presenter::end);
        root.onClick("menu", presenter::toMenu);
        root.onClick("to-menu", presenter::toMenu);
        root.onClick("watch", presenter::watch);
        root.onClick("share", presenter::share);
        root.onClick("use-moment", presenter::practise);
        root.onClick("review", presenter::review);
        root.onClick("review-replay", presenter::review);
        root.onClick("race", presenter::race);
        root.onClick("race-replay", presenter::race);
        root.onClick("pause", presenter::togglePause);
        Controls.onPhoneTurned(presenter::pause);
        More.mount(root);
        replayBar.connectReplay(presenter.replayPlayer(), presenter::shareMoment);
        for (HTMLElement mute : root.all(".tools input")) {
            Dom.on(mute, "change", event -> presenter.refocus());
        }
        Texts.onChange(presenter::refocus);

        var dialogs = new Dialogs(root);
        dialogs.onOpen(presenter::pause);
        dialogs.onClose(() -> root.focus("resume"));
        watchBest = key -> {
            dialogs.close();
            presenter.watchBest(key);
        };
        waiting.connect(slot -> {
            dialogs.close();
            presenter.goBackTo(slot);
            root.focus("resume");
        });
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public void use(Preferences preferences) {
        field.usePatterns(preferences.showsPatterns());
        sound.use(preferences);
    }

    @Override
    public void showMode(Mode mode, Message title) {
        panels.showMode(mode, title);
        root.show("race", mode.isSprint());
        root.show("race-replay", mode.isSprint());
        root.show("review", mode.hasFinesse());
        root.show("review-replay", mode.hasFinesse());
        // Review takes Replay's place beside the main button, and Replay goes under More.
        HTMLElement next = root.all(mode.hasFinesse() ? "#share" : "#end-screen [data-more]")
                .get(0);
        next.getParentNode().insertBefore(root.part("watch"), next);
    }

    @Override
    public void draw(Screen screen, Game game, @Nullable Game demo, Effects effects) {
        root.setState(TextInput.keyword(screen));
        field.drawField(screen == Screen.READY ? demo : game, effects);
        field.drawPreviews(screen == Screen.READY ? null : game);
        panels.showFigures(game);
        if (screen == Screen.PLAYING || screen == Screen.CLEARING) {
            sound.keepMusicGoing(game);
        }
    }

    @Override
    public void showBeat(int left) {
        sound.play(Jingles.beat(left));
        FieldWords.showBeat(root, left);
    }

    @Override
    public void showPace(@Nullable Integer behind) {
        panels.showPace(behind);
    }

    @Override
    public void sound(GameEvent event, Game game) {
        sound.play(event, game);
    }

    @Override
    public void setAudible(boolean audible) {
        sound.setAudible(audible);
    }

    @Override
    public void showCallouts(List<Message> names, boolean feat) {
        FieldWords.showCallouts(root, names, feat);
    }

    @Override
    public void showAdvice(List<Message> strokes) {
        panels.showAdvice(strokes);
    }

    @Override
    public void showBests(PersonalBests.Table table) {
        root.text("bests-mode", table.title());
        root.text("best", Message.of("blocks.best", table.best()));
        root.show("no-bests", table.rows().isEmpty());
        ProgressView.appendChart(root.emptied("progress"), table.trend());
        ProgressView.appendAdvice(root.part("progress"), table.advice());
        HTMLElement rows = root.emptied("bests");
        for (PersonalBests.Row row : table.rows()) {
            HTMLElement line = Dom.append(rows, "tr", "");
            for (String cell : new String[] {row.place(), row.result(), "" + row.lines(), row.pace(), row.date()}) {
                Dom.append(line, "td", "").setTextContent(cell);
            }
            HTMLElement last = Dom.append(line, "td", "");
            String replay = row.replay();
            if (replay != null) {
                HTMLElement button = Dom.append(last, "button", "watch");
                Texts.append(Dom.append(button, "span", "unseen"), "site.watch");
                Dom.onClick(button, () -> watchBest.accept(replay));
            }
        }
    }

    /** Starting anew replaces the unfinished game, so it is then not the button that stands out. */
    @Override
    public void offerToContinue(boolean offered) {
        root.show("continue", offered);
        root.part("start").setClassName(offered ? "" : "primary");
    }

    @Override
    public void showWaiting(List<WaitingGame> games) {
        waiting.show(games);
    }

    @Override
    public void showEnding(GameSummary ending) {
        InputGuard.protect(root.part("end-screen"));
        root.text("ending", ending.headline());
        root.text("result-name", ending.resultName());
        root.text("result", ending.result());
        root.show("new-best", ending.isBest());
        root.part("game").setAttribute("data-result", TextInput.keyword(ending.measure()));
        More.foldAll(root);
        GameSummary.Keys keys = ending.keys();
        root.show("technique", keys != null);
        if (keys != null) {
            root.text("stat-kpp", keys.perPiece());
            root.text("stat-faults", "" + keys.faults());
        }
    }

    /** A game or a replay can end when the player has turned elsewhere. */
    @Override
    public void focus(Focus target) {
        if (target != Focus.AGAIN || (Dom.mayMoveFocus() && !Dialogs.isAnyOpen())) {
            root.focus(target == Focus.FIELD ? "well" : TextInput.keyword(target));
        }
    }
}
