package masume.blocks.versus;

import java.util.function.Consumer;
import masume.blocks.GameEvent;
import masume.blocks.play.Run;
import org.jspecify.annotations.Nullable;

/** Two games side by side, on the same pieces. */
public interface Contest {
    Run run(Side side);

    /** Replaces the side's listener. */
    void listen(Side side, Consumer<GameEvent> listener);

    /** The millisecond past which this side cannot go until it knows more of the other. */
    int limit(Side side);

    Meter meter(Side side);

    Effort effort(Side side);

    boolean isOver();

    /** Null before the end, and in a draw. */
    @Nullable
    Side winner();
}
