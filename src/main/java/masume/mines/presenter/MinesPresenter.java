package masume.mines.presenter;

import java.util.function.Supplier;
import masume.core.Day;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.mines.Round;
import masume.mines.RoundReader;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.presenter.saves.MinesSaves;
import masume.mines.presenter.saves.RoundKeeper;
import masume.mines.presenter.saves.SavedRound;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.message.Message;
import masume.page.message.StandingNotice;

/** Leads from one round to another: by the player's choice, by a link, or back to one that is waiting. */
public final class MinesPresenter {
    private final Environment page;
    private final MinesView view;
    private final RoundKeeper keeper;
    private final RoundPresenter rounds;
    private final StandingNotice oldDaily = new StandingNotice();
    private final LongWork opening;
    private final MineLayer layer;
    private final TableStyle style;
    private final PointerSettings pointer;
    private final BoardSharing sharing;
    private boolean atLink;

    public MinesPresenter(Environment page, MinesView view) {
        this.page = page;
        this.view = view;
        opening = new LongWork(page);
        keeper = new RoundKeeper(page);
        style = new TableStyle(page, view);
        pointer = new PointerSettings(page, view);
        boolean isNewcomer = !MinesSaves.hasPlayed(page);
        layer = new MineLayer(page, view, isNewcomer, this::onNoGuessChoice);
        rounds = new RoundPresenter(page, view, keeper, layer, isNewcomer);
        sharing = new BoardSharing(page, rounds, laid -> {
            view.closeDialogs();
            enter(() -> keeper.board(laid));
        });
    }

    public void open() {

        page.visibility().onHidden(() -> rounds.setPaused(true));
        page.address().onFragmentChange(this::followFragment);
        page.store().onOutsideChange(() -> {
            if (!page.visibility().isHidden() && !rounds.replayPlayer().isOpen() && !rounds.tookNewerRound()) {
                rounds.showAround();
            }
        });
        if (!openedLink()) {
            arriveAt(rounds.current());
        } else if (opening.isRunning()) {
            rounds.show(rounds.current());
        }
    }

    public RoundPresenter rounds() {
        return rounds;
    }

    public TableStyle style() {
        return style;
    }

    public PointerSettings pointer() {
        return pointer;
    }

    public BoardSharing sharing() {
        return sharing;
    }

    public void newGame() {
        enter(() -> keeper.next(rounds.current()));
    }

    public void choose(Size size) {
        view.closeDialogs();
        enter(() -> keeper.ofSize(size, rounds.current()));
    }

    /** Given the three numbers as they were typed. */
    public void chooseCustom(String width, String height, String mines) {
        try {
            choose(new Size(TextInput.integer(width), TextInput.integer(height), TextInput.integer(mines)));
        } catch (Refusal cause) {
            page.notices().show(Message.why(cause));
        }
    }

    /** The player takes up the offer that follows a forced guess. */
    public void switchToNoGuess() {
        newGame();
        layer.chooseNoGuess(true);
    }

    public void chooseNoGuess(boolean wanted) {
        layer.chooseNoGuess(wanted);
    }

    public void playDaily() {
        view.closeDialogs();
        enter(() -> keeper.daily(page.clock().today()));
    }

    public void sameBoard() {
        if (rounds.current().state().isOver()) {
            enter(() -> keeper.again(rounds.current()));
        }
    }

    public void goBackTo(String slot) {
        view.closeDialogs();
        enter(() -> keeper.bringBack(
                slot, rounds.current().watched() ? "" : rounds.current().slot().name()));

        view.focusBoard();
    }

    /** The round that is left is saved before the next is chosen, since that may set it aside. */
    private void enter(Supplier<SavedRound> choice) {
        boolean wasOver = rounds.current().state().isOver();
        leaveRound();
        SavedRound next = choice.get();
        atLink = keeper.address(next);
        rounds.show(next);
        rounds.save();
        page.takeUpdate();
        if (wasOver && !next.state().isOver()) {
            view.focusBoard();
        }
    }

    private void leaveRound() {
        opening.cancel();
        oldDaily.dismiss();
        if (rounds.current().state() == State.PLAY) {
            rounds.save();
        }
    }

    private void arriveAt(SavedRound round) {
        atLink = keeper.address(round);
        rounds.show(round);
        Day day = round.day();
        if (day != null && day.number() < page.clock().today().number()) {
            Message told = Message.of("mines.old-daily", day.date());
            oldDaily.replaceWith(page.notices().offer(told, Message.of("mines.todays-daily"), this::playDaily));
        }
    }

    /** Back from a link to the same page without it is a way back to the game that was left. */
    private void followFragment() {
        boolean wasAtLink = atLink;
        leaveRound();
        if (!openedLink() && wasAtLink && !page.parameters().hasFragment()) {
            arriveAt(keeper.leftHere());
        }
    }

    /** Tells whether the URL has a link that is now shown, or still being read. */
    private boolean openedLink() {
        SavedRound before = rounds.current();
        try {
            CharSequence replay = page.parameters().fragment("replay");
            CharSequence link = replay != null ? replay : page.parameters().fragment("board");
            if (link != null) {
                var reader = new RoundReader(link);
                opening.openLink(reader, () -> showLinked(reader.round(), replay != null));
            }
        } catch (Refusal cause) {
            page.notices().show(Message.badLink(cause));
        }
        return opening.isRunning() || !before.round().equals(rounds.current().round());
    }

    private void showLinked(Round round, boolean isReplay) {
        Refusal.checkIntact(round.layout() != null);
        atLink = true;
        CharSequence first = page.parameters().fragment("first");
        round.noteBegunAt(first == null ? Round.NO_START : TextInput.integer(first.toString()));
        if (isReplay && round.game().state().isOver()) {
            rounds.show(keeper.watched(round));
            rounds.watch();
        } else {
            rounds.show(keeper.linkedBoard(round));
        }
    }

    /** The choice counts when mines are laid, so it replaces no board that the player could still want. */
    private void onNoGuessChoice() {
        SavedRound inSight = rounds.current();
        boolean atHome = keeper.isHome(inSight);
        page.parameters().drop("noguess");
        if (atHome
                && (inSight.state().isOver() || inSight.round().layout() == null)
                && !keeper.isHomeWaiting(inSight)) {
            newGame();
        } else {
            if (!inSight.watched()) {
                rounds.save();
                atLink = keeper.address(inSight);
            }
            rounds.showAround();
            if (inSight.round().layout() != null) {
                page.notices().flash(Message.of("mines.from-next-game"));
            }
        }
    }
}
