package masume.blocks.presenter;

import java.util.ArrayList;
import java.util.List;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.play.Finesse;
import masume.blocks.play.Run;
import masume.blocks.presenter.effects.Callouts;
import masume.core.TextInput;
import masume.page.message.Message;
import masume.page.storage.Setting;
import org.jspecify.annotations.Nullable;

/** The words beside the field: what a clear is called, and the shortest keys after a placement that took too many. */
final class Commentary {

    private final BlocksView view;
    private final Setting<Boolean> advises;
    private final Callouts callouts;

    Commentary(BlocksView view, Setting<Boolean> advises) {
        this.view = view;
        this.advises = advises;
        callouts = new Callouts(view);
    }

    void hear(GameEvent event, Run run) {
        if (event instanceof GameEvent.Locked || event == GameEvent.Simple.UNDONE) {
            advise(run.game().setup().mode().hasFinesse() ? run.technique().advice() : null);
        }
        callouts.hear(event, run.game());
    }

    void follow(Game game) {
        callouts.follow(game);
    }

    void clear() {
        callouts.clear();
        advise(null);
    }

    private void advise(@Nullable List<Finesse.Stroke> shortest) {
        var strokes = new ArrayList<Message>();
        if (shortest != null && advises.get()) {
            for (Finesse.Stroke stroke : shortest) {
                strokes.add(Message.of("blocks.stroke." + TextInput.keyword(stroke)));
            }
            strokes.add(Message.of("blocks.stroke.drop"));
        }
        view.showAdvice(strokes);
    }
}
