package masume.blocks.solver;

import java.util.List;
import masume.blocks.Piece;
import masume.core.Work;
import org.jspecify.annotations.Nullable;

/** Work that ends with a solution, or when it has shown that there is none. */
interface SolutionSearch extends Work {
    @Nullable
    List<Piece> found();
}
