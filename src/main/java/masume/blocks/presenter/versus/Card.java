package masume.blocks.presenter.versus;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.versus.Effort;
import masume.blocks.versus.Match;
import masume.blocks.versus.MatchRound;
import masume.blocks.versus.Side;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What lies over the player's field between games: a few words, both sides' figures, and what can be done next. */
public final class Card {
    /** The buttons that come and go. Each one's keyword is its element's id. */
    public enum Control {
        LEVELS,
        INVITE,
        GIVE_UP,
        RESTART,
        MENU,
        REVIEW,
        WATCH,
        SHARE,
        SHOW_RECORDS,
        LEAVE_ROOM
    }

    public record Row(Message name, String own, String rival) {}

    static final Message NO_NOTE = Message.of("site.as-typed", "");

    private final List<Row> rows = new ArrayList<>();
    private final List<Control> controls = new ArrayList<>();
    private final Message headline;
    private final Message note;
    private @Nullable Message start;
    private @Nullable Message status;

    Card(Message headline, Message note) {
        this.headline = headline;
        this.note = note;
    }

    Card(Message headline) {
        this(headline, NO_NOTE);
    }

    /** After a round, or the whole match. The note may say how it came about. */
    static Card afterRound(Match match, Side own) {
        Side winner = match.isOver() ? match.leader() : match.latest().winner();
        String outcome =
                winner == null ? "draw" : (winner == own ? "won-" : "lost-") + (match.isOver() ? "match" : "round");
        return new Card(Message.of("versus.outcome." + outcome), howItEnded(match.latest(), own))
                .withFigures(match, own)
                .startingWith(Message.of(match.isOver() ? "versus.rematch" : "versus.next-round"))
                .with(Control.REVIEW, Control.WATCH, Control.SHARE);
    }

    private static Message howItEnded(MatchRound round, Side own) {
        Side winner = round.winner();
        String cause = round.isPlayedOut()
                ? (winner == null ? "together" : "")
                : winner == null ? "apart" : winner == own ? "by-rival" : "by-you";
        return cause.isEmpty() ? NO_NOTE : Message.of("versus.ended." + cause);
    }

    Card withFigures(Match match, Side own) {
        Effort mine = match.effort(own);
        Effort theirs = match.effort(own.other());
        return withRow("versus.rounds", "" + match.wins(own), "" + match.wins(own.other()))
                .withRow("versus.apm", mine.attackPerMinute(), theirs.attackPerMinute())
                .withRow("versus.app", mine.attackPerPiece(), theirs.attackPerPiece())
                .withRow("blocks.speed", mine.piecesPerSecond(), theirs.piecesPerSecond());
    }

    Card withRow(String name, String own, String rival) {
        rows.add(new Row(Message.of(name), own, rival));
        return this;
    }

    Card startingWith(@Nullable Message label) {
        start = label;
        return this;
    }

    Card withStatus(Message now) {
        status = now;
        return this;
    }

    Card with(Control... more) {
        controls.addAll(List.of(more));
        return this;
    }

    Card with(boolean applies, Control control) {
        return applies ? with(control) : this;
    }

    public Message headline() {
        return headline;
    }

    public Message note() {
        return note;
    }

    public List<Row> rows() {
        return rows;
    }

    /** The label of the main button, or null if there is nothing to start. */
    public @Nullable Message start() {
        return start;
    }

    /** What a friend who is connected is doing. */
    public @Nullable Message status() {
        return status;
    }

    public boolean has(Control control) {
        return controls.contains(control);
    }

    /** Beside its main button a card shows two others at most. Watch and Share can go under More. */
    public boolean isCrowded() {
        return has(Control.SHARE) && controls.size() > 2;
    }
}
