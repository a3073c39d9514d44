package masume.mines.presenter.table;

import masume.core.Day;
import masume.core.TextInput;
import masume.mines.Grid;
import masume.mines.Level;
import masume.mines.Origin;
import masume.mines.Round;
import masume.mines.Size;
import masume.page.message.Message;

/** What boards are called. */
public final class BoardNames {
    private BoardNames() {}

    public static Message of(Size size) {
        Level level = Level.of(size);
        return level == null
                ? Message.of("mines.custom-size", size.width(), size.height(), size.mines())
                : Message.of("mines.level." + TextInput.keyword(level));
    }

    /** Short, for the bar: another day's daily has its month and day. */
    public static Message of(Round round, Day today) {
        if (round.origin() instanceof Origin.Daily daily) {

            return daily.day().number() == today.number()
                    ? Message.of("mines.daily")
                    : Message.of("mines.daily-of", daily.day().date().substring("2026-".length()));
        }
        return of(round.size());
    }

    /** For screen readers. Others find the highlight, and may be looking at a turned board. */
    public static Message place(Grid grid, int cell) {
        return Message.of("mines.place", grid.y(cell) + 1, grid.x(cell) + 1);
    }
}
