package masume.endless;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import masume.endless.protocol.Cells;
import org.junit.jupiter.api.Test;

class CellsTest {
    private static final List<Character> EVERY_CELL =
            (Cells.ALL + Cells.OUTSIDE).chars().mapToObj(cell -> (char) cell).toList();

    @Test
    void eachKindHoldsJustItsCells() {
        assertThat(EVERY_CELL).filteredOn(Cells::isMine).containsExactly('9', 'B', 'D', 'F');
        assertThat(EVERY_CELL).filteredOn(Cells::canOpen).containsExactly('A', 'B', 'E', 'F');
    }
}
