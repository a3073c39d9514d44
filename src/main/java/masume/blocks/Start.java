package masume.blocks;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A position to play from, in place of an empty field.
 *
 * @param queue all the pieces that there will be, from the first in play; if it is empty, bags follow without end
 */
public record Start(
        Field field, List<Shape> queue, @Nullable Shape held) {}
