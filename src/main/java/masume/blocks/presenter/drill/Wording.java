package masume.blocks.presenter.drill;

import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.core.TextInput;
import masume.page.message.Message;
import org.jspecify.annotations.Nullable;

/** What a drill, its goal and its ending are called. */
final class Wording {
    private Wording() {}

    static Message title(Drill drill) {
        return drill.title().isEmpty() ? Message.of("drill.untitled") : Message.of("site.as-typed", drill.title());
    }

    static Message goal(Drill drill, @Nullable Message tip) {
        Aim aim = drill.aim();
        boolean unshown = aim.kind() == Aim.Kind.SHAPE && drill.shape() == null;
        Message goal =
                Message.of(unshown ? "drill.no-shape-yet" : "drill.goal." + TextInput.keyword(aim.kind()), aim.lines());
        return tip == null ? goal : Message.of("site.two-sentences", goal, tip);
    }

    static Message outcome(Drill drill, Attempt.Outcome outcome) {
        boolean holed = outcome == Attempt.Outcome.ASTRAY && drill.aim().kind() == Aim.Kind.CLEAN;
        return Message.of(holed ? "drill.outcome.holed" : "drill.outcome." + TextInput.keyword(outcome));
    }

    static @Nullable Message ownTitle(Drill drill) {
        return drill.title().isEmpty() ? null : title(drill);
    }

    /** How many its solution takes, for someone who has never seen a perfect clear. */
    static Message piecesOf(Drill drill) {
        int needed = drill.solution().size();
        int dealt = drill.start().queue().size();
        return Message.of(needed == dealt ? "drill.daily.all" : "drill.daily.spare", needed, dealt);
    }
}
