package masume.page.daily;

import masume.core.Figures;

/** How a day's puzzle was first solved. */
public record DailyResult(int millis, int slips, boolean helped) {
    /** To post. It gives nothing of the puzzle away. */
    public String summary() {
        return "✅ " + Figures.clock(millis, 0) + (slips > 0 ? " ❌" + slips : "") + (helped ? " 💡" : "");
    }
}
