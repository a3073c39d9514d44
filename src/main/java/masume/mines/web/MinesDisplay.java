package masume.mines.web;

import java.util.List;
import masume.browser.Colours;
import masume.browser.Dom;
import masume.browser.Root;
import masume.browser.Texts;
import masume.browser.widget.Dialogs;
import masume.browser.widget.Keys;
import masume.browser.widget.More;
import masume.browser.widget.ReplayBar;
import masume.browser.widget.Synth;
import masume.browser.widget.WaitingGames;
import masume.core.TextInput;
import masume.mines.Minefield;
import masume.mines.MinesGame;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.presenter.MinesPresenter;
import masume.mines.presenter.MinesView;
import masume.mines.presenter.RoundPresenter;
import masume.mines.presenter.Tutorial;
import masume.mines.presenter.saves.Ending;
import masume.mines.presenter.saves.Records;
import masume.mines.presenter.table.Excerpt;
import masume.mines.presenter.table.TableView;
import masume.page.Tone;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.saves.WaitingGame;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The whole page around the table: the counters, the bars and their buttons, the ending, and the dialogs. */
final class MinesDisplay implements MinesView {

    private static final String NO_GUESS_SWITCHES = "[data-part=no-guess]";

    private final Root root;
    private final MinefieldView table;
    private final ReplayBar replayBar;
    private final EndingView ending;
    private final WaitingGames waiting;
    private final Dialogs dialogs;
    private final HTMLInputElement flagMode;
    private @Nullable Synth synth;

    MinesDisplay(Root root, MinefieldView table) {
        this.root = root;
        this.table = table;
        replayBar = new ReplayBar(root.within("replay"));
        ending = new EndingView(root.within("msg"), root.part("figures"), table::focusCursor);
        waiting = new WaitingGames(root);
        dialogs = new Dialogs(root);
        flagMode = root.input("rdoFlag");
    }

    void connect(MinesPresenter presenter) {
        RoundPresenter rounds = presenter.rounds();
        root.onClick("new-game", presenter::newGame);
        root.onClick("again", presenter::newGame);
        root.onClick("retry", presenter::sameBoard);
        root.onClick("undo", rounds::undo);

        root.onClick("hint", rounds::hint);
        root.onClick("tutored", rounds::skipTutorial);
        root.onClick("nudge", rounds::nudge);
        root.onClick("odds", rounds::toggleOdds);
        root.onClick("pause", rounds::togglePause);
        root.onClick("resume", rounds::togglePause);
        root.onClick("show-result", ending::open);
        More.mount(root);
        for (HTMLElement button : root.all(".share")) {
            Dom.onClick(button, presenter.sharing()::shareEnding);
        }
        for (HTMLElement button : root.all(".make-puzzle, #use-moment")) {
            Dom.onClick(button, presenter.sharing()::makePuzzle);
        }
        for (HTMLElement button : root.all(".to-review")) {
            Dom.onClick(button, presenter.sharing()::review);
        }
        replayBar.connectReplay(rounds.replayPlayer(), presenter.sharing()::shareMoment);
        waiting.connect(presenter::goBackTo);
        for (HTMLElement element : root.all(NO_GUESS_SWITCHES)) {
            HTMLInputElement box = Dom.as(element);
            Dom.on(box, "change", event -> presenter.chooseNoGuess(box.isChecked()));
        }
        for (HTMLElement offer : root.all(".no-guess-offer")) {
            Dom.onClick(offer, presenter::switchToNoGuess);
        }
        // On the window, so that the site's switch has seen which theme was in sight.
        Dom.onWindow("click", event -> {
            if (Dom.target(event, "[data-switches-theme]") != null) {
                presenter.style().followTheme();
            }
        });
        dialogs.onOpen(rounds::onDialogOpen);
        dialogs.onClose(rounds::onDialogClose);
        Dom.onWindow("keydown", (KeyboardEvent event) -> {
            if (Keys.isForGame(event) && !event.isRepeat()) {
                onKey(event, presenter);
            }
        });
    }

    private void onKey(KeyboardEvent event, MinesPresenter presenter) {
        // Letters act only from the game, where they cannot be mistaken for dictation or a screen reader's own keys.
        boolean onBoard = Dom.target(event, "#body, .bar, #header") != null;
        String key = Keys.name(event);
        if (key.equals("f2")) {
            event.preventDefault();
            presenter.newGame();
        } else if (key.equals("escape")) {
            ending.dismiss();
        } else if (key.equals("h") && onBoard) {
            presenter.rounds().hint();
        } else if (key.equals("n") && onBoard) {
            presenter.rounds().nudge();
        } else if (key.equals("p") && onBoard) {
            presenter.rounds().togglePause();
        }
    }

    @Override
    public TableView table() {
        return table;
    }

    @Override
    public ReplayPlayer.View replayBar() {
        return replayBar;
    }

    @Override
    public boolean isFlagMode() {
        return flagMode.isChecked();
    }

    @Override
    public void useStyle(@Nullable String theme, boolean large, boolean quietEnding) {
        Colours.insistOn(theme);
        Dom.mark(root.element(), "data-large", large);
        ending.setQuiet(quietEnding);
    }

    @Override
    public void showPointerKeys(String open, String flag) {
        root.input("open-key").setValue(open);
        root.input("flag-key").setValue(flag);
    }

    @Override
    public void showBoard(Size size, Message name) {
        root.input("rdoOpen").setChecked(true);
        root.text("board-name", name);
        MinefieldView.describe(size.grid(), root);
        root.input("width").setValue("" + size.width());
        root.input("height").setValue("" + size.height());
        root.input("mines").setValue("" + size.mines());
    }

    @Override
    public void showWayOn(Message label) {
        root.text("new-game", label);
        root.text("again", label);
    }

    @Override
    public void showNoGuess(boolean on) {
        for (HTMLElement box : root.all(NO_GUESS_SWITCHES)) {
            Dom.<HTMLInputElement>as(box).setChecked(on);
        }
    }

    @Override
    public void showCounters(MinesGame game) {
        Minefield field = game.field();
        root.setState(TextInput.keyword(game.state()));
        flagMode.setDisabled(game.state() == State.INIT);
        root.text("countFlag", "" + field.flags());
        root.text("countRest", "" + field.rest());
        root.text("mines-left", "" + game.minesLeft());
    }

    @Override
    public void showTime(int millis) {
        root.text("timer", "" + millis / 1000);
    }

    @Override
    public void showPaused(boolean paused) {
        Dom.mark(root.part("body"), "data-paused", paused);
        Dom.setPressed(root.part("pause"), paused);
    }

    @Override
    public void showTools(boolean shown) {
        root.show("tools", shown);
    }

    @Override
    public void showOddsSwitch(boolean on) {
        Dom.setPressed(root.part("odds"), on);
    }

    @Override
    public void showAdvice(@Nullable Message advice, @Nullable Message place) {
        HTMLElement line = root.emptied("advice");
        if (advice != null) {
            Texts.append(line, advice);
        }
        if (place != null) {
            Texts.append(Dom.append(line, "span", "unseen"), place);
        }
    }

    @Override
    public void showTutorial(Tutorial.@Nullable Prompt prompt) {
        root.show("tutorial", prompt != null);
        if (prompt != null) {
            root.text("tutorial-step", prompt.step() + "/" + Tutorial.STEPS);
            root.text("tutorial-reason", prompt.reason());
            root.text("by-mouse", Message.of("mines.tutorial.mouse." + TextInput.keyword(prompt.task())));
            root.text("by-touch", Message.of("mines.tutorial.touch." + TextInput.keyword(prompt.task())));
        }
    }

    @Override
    public void offerLesson(Message label, Runnable open) {
        HTMLElement link = Dom.append(root.part("advice"), "button", "");
        link.setAttribute("data-leads", "learn");
        Texts.append(link, label);
        Dom.onClick(link, open);
        ending.offerLesson(label, open);
    }

    @Override
    public void showEnding(@Nullable Ending shown) {
        ending.show(shown);
    }

    @Override
    public void showVerdict(Message verdict, Excerpt excerpt) {
        ending.showVerdict(verdict, excerpt);
    }

    @Override
    public void offerNoGuess(boolean offered) {
        Dom.mark(root.element(), "data-offers-no-guess", offered);
    }

    @Override
    public void play(Tone tone) {
        synth = synth == null ? Synth.create() : synth;
        if (synth != null) {
            synth.play(tone, synth.speakers(), synth.now());
        }
    }

    @Override
    public void showWaiting(List<WaitingGame> games) {
        waiting.show(games);
    }

    @Override
    public void showRecords(Records.Overview overview) {
        RecordsView.show(root.emptied("standings"), overview);
    }

    @Override
    public void closeDialogs() {
        dialogs.close();
    }

    @Override
    public void focusBoard() {
        table.focusCursor();
    }

    @Override
    public void focusResume() {
        if (Dom.mayMoveFocus() && !Dialogs.isAnyOpen()) {
            root.focus("resume");
        }
    }
}
