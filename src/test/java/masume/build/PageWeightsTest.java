package masume.build;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PageWeightsTest {
    @Test
    void aPageOverTheLimitFailsTheBuild() {
        assertThatThrownBy(() -> PageWeights.check(
                        List.of(new PageWeights.Weight("mines", PageWeights.LIMIT_KILOBYTES * 1024 + 1, 0))))
                .hasMessageContaining("mines");
    }
}
