package masume.mines.presenter.saves;

import static java.util.Objects.requireNonNull;

import masume.core.Figures;
import masume.core.TextInput;
import masume.mines.MinesGame;
import masume.mines.State;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What is said when a game has ended. */
public record Ending(
        boolean won,
        int millis,
        int solvedThreeBv,
        int threeBv,
        int clicks,
        @Nullable Message verdict) {
    public static Ending of(SavedRound ended, Records.Best best) {
        MinesGame game = ended.game();
        boolean won = game.state() == State.WIN;
        String remark = best != Records.Best.NONE
                ? "mines.best." + TextInput.keyword(best)
                : won && ended.round().isHelped() ? "mines.helped" : null;
        return new Ending(
                won,
                game.millis(),
                game.field().solvedThreeBv(),
                requireNonNull(ended.round().layout()).threeBv(),
                game.clicks(),
                remark == null ? null : Message.of(remark));
    }

    public static String seconds(int millis) {
        return Figures.decimal(millis / 10, 2);
    }

    /** In 3BV a second. */
    public String pace() {
        return Figures.perSecond(solvedThreeBv, millis);
    }

    /** A line to post, which gives nothing of the board away. */
    public String summary(boolean helped) {
        String outcome = won
                ? "✅ " + seconds(millis) + " s, " + pace() + " 3BV/s"
                : "💥 " + Figures.percent(solvedThreeBv, threeBv);
        return outcome + (helped ? " 💡" : "");
    }
}
