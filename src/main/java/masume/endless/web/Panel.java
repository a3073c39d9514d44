package masume.endless.web;

import masume.browser.Dialogs;
import masume.browser.Dom;
import masume.browser.Notices;
import masume.browser.Texts;
import masume.browser.Timer;
import masume.core.TextInput;
import masume.endless.Player;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The words and figures around the canvas: score, players, ranking, and what the referee has to say. */
final class Panel {
    private final Timer thaw = new Timer();
    private @Nullable HTMLElement standingNotice;
    private @Nullable HTMLElement lossNotice;
    private int ownId;

    static String nameOf(int id, String name) {
        return name.isEmpty() ? Texts.get("endless.nameless", id) : name;
    }

    boolean isFrozen() {
        return thaw.isPending();
    }

    void show(Reply reply) {
        if (reply instanceof Reply.Score score) {
            showScore(score);
        } else if (reply instanceof Reply.Players players) {
            Dom.text("players", "" + players.count());
        } else if (reply instanceof Reply.You you) {
            ownId = you.id();
            Dom.input("nickname").setValue(you.name());
            Dom.input("nickname").setPlaceholder(nameOf(ownId, ""));
        } else if (reply instanceof Reply.Ranking ranking) {
            showRanking(ranking);
        } else if (reply instanceof Reply.Notice notice) {
            showNotice(notice);
        } else if (reply instanceof Reply.Welcome welcome) {
            Dom.show("new-world", welcome.owner());
            Dom.show("expiry", welcome.idleDays() > 0);
            Texts.put("expiry", "endless.expiry", welcome.idleDays());
        }
    }

    void showLossNotice(HTMLElement notice) {
        hideLossNotice();
        lossNotice = notice;
    }

    void hideLossNotice() {
        if (lossNotice != null) {
            lossNotice.delete();
        }
    }

    /** One notice at a time says how things stand, and goes when that changes. */
    private void stand(@Nullable HTMLElement notice) {
        if (standingNotice != null) {
            standingNotice.delete();
        }
        standingNotice = notice;
    }

    private void showNotice(Reply.Notice notice) {
        if (notice == Reply.Notice.BACK_TO_NORMAL) {
            stand(null);
        } else if (notice != Reply.Notice.RESET) {
            stand(Notices.showOnPage("endless.error." + TextInput.keyword(notice)));
        }
    }

    /** A refusal whose reason lasts renews the standing notice, which a passing one would take away with it. */
    void showRefusal(Reply.Failure failure) {
        ErrorCode code = failure.code();
        if ((code == ErrorCode.MAINTENANCE || code == ErrorCode.DISK_FULL || code == ErrorCode.FINISHED)
                && !Dialogs.isOpen()) {
            stand(Notices.showOnPage(code.textKey()));
        } else if (code != ErrorCode.FROZEN) {
            Notices.flash(code.textKey());
        }
    }

    private void showScore(Reply.Score score) {
        Dom.text("score", "" + score.points());
        Dom.text("streak", score.streak() + " ×" + Player.multiplier(score.streak()));
        showFreeze(score.frozenMillis());
    }

    private void showFreeze(int millis) {
        Dom.show("frozen", millis > 0);
        thaw.cancel();
        if (millis > 0) {
            Texts.put("frozen", "endless.frozen", (millis + 999) / 1000);
            int toNextSecond = (millis - 1) % 1000 + 1;
            thaw.after(toNextSecond, () -> showFreeze(millis - toNextSecond));
        }
    }

    private void showRanking(Reply.Ranking ranking) {
        HTMLElement list = Dom.emptied(ranking.today() ? "ranking-today" : "ranking");
        for (Reply.Rank rank : ranking.ranks()) {
            HTMLElement row = Dom.append(Dom.append(list, "li", rank.id() == ownId ? "own" : ""), "div", "");
            Dom.append(row, "bdi", "").setTextContent(nameOf(rank.id(), rank.name()));
            Dom.append(row, "b", "").setTextContent("" + rank.points());
        }
    }
}
