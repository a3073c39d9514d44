package masume.endless.presenter.play;

import masume.core.TextInput;
import masume.endless.Player;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import masume.page.Environment;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.time.Timer;

/** The figures around the board, the freeze after a mine, and what the referee has to say. */
public final class Scoreboard {
    private static final int POINTS_WORTH_KEEPING = 20;

    private final StandingNotice condition = new StandingNotice();
    private final StandingNotice finished = new StandingNotice();
    private final Environment page;
    private final EndlessView view;
    private final Timer thaw;

    private boolean worthKeeping;

    public Scoreboard(Environment page, EndlessView view) {
        this.page = page;
        this.view = view;
        thaw = new Timer(page.clock());
    }

    public static Message nameOf(int id, String name) {
        return name.isEmpty() ? Message.of("endless.nameless", id) : Message.of("endless.named", name);
    }

    boolean isFrozen() {
        return thaw.isPending();
    }

    public void hear(Reply reply) {
        if (reply instanceof Reply.Score score) {
            showScore(score);
        } else if (reply instanceof Reply.Players players) {
            view.showPlayers(players.count());
        } else if (reply instanceof Reply.SafeCells safe) {
            view.showSafeCells(Message.of(safe.exact() ? "endless.safe-left" : "endless.safe-about", safe.count()));
        } else if (reply instanceof Reply.You you) {
            view.showOwnId(you.id());
        } else if (reply == Reply.Notice.BACK_TO_NORMAL) {
            condition.dismiss();
        } else if (reply == Reply.Notice.FINISHED) {
            showFinished();
        } else if (reply instanceof Reply.Notice notice && notice != Reply.Notice.RESET) {
            condition.replaceWith(page.notices().showOnPage(Message.of("endless.error." + TextInput.keyword(notice))));
        } else if (reply instanceof Reply.Welcome) {
            finished.dismiss();
            view.showSafeCells(null);
        }
    }

    /** A refusal whose reason lasts renews the standing notice, which a passing one would take away with it. */
    public void showRefusal(ErrorCode code) {
        boolean lasting = code == ErrorCode.MAINTENANCE || code == ErrorCode.DISK_FULL;
        if (code == ErrorCode.FINISHED) {
            showFinished();
        } else if (lasting && !view.isDialogOpen()) {
            condition.replaceWith(page.notices().showOnPage(Message.of(code.textKey())));
        } else if (code != ErrorCode.FROZEN) {
            page.notices().flash(Message.of(code.textKey()));
        }
    }

    private void showFinished() {
        finished.replaceWith(page.notices().showOnPage(Message.of(ErrorCode.FINISHED.textKey())));
    }

    private void showScore(Reply.Score score) {
        view.showScore(score.points(), score.streak(), Player.multiplier(score.streak()));
        showFreeze(score.frozenMillis());
        if (!worthKeeping && score.points() >= POINTS_WORTH_KEEPING) {
            worthKeeping = true;
            page.askToPersist();
        }
    }

    private void showFreeze(int millis) {
        view.showFrozen((millis + 999) / 1000);
        thaw.cancel();
        if (millis > 0) {
            int toNextSecond = (millis - 1) % 1000 + 1;
            thaw.after(toNextSecond, () -> showFreeze(millis - toNextSecond));
        }
    }
}
