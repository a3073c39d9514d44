package masume.blocks.presenter.drill;

import masume.blocks.drill.Aim;
import masume.blocks.drill.Drill;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.works.StockWork;
import org.jspecify.annotations.Nullable;

/** What a drill and its goal are called. */
final class Wording {
    private Wording() {}

    static Message title(Drill drill, @Nullable StockWork stock) {
        if (stock != null) {
            return stock.title();
        }
        return drill.title().isEmpty() ? Message.of("drill.untitled") : Message.of("site.as-typed", drill.title());
    }

    static Message goal(Drill drill, @Nullable StockWork stock) {
        Aim aim = drill.aim();
        boolean unshown = aim.kind() == Aim.Kind.SHAPE && drill.shape() == null;
        Message goal =
                Message.of(unshown ? "drill.no-shape-yet" : "drill.goal." + TextInput.keyword(aim.kind()), aim.lines());
        return stock == null ? goal : Message.of("site.two-sentences", goal, stock.about());
    }
}
