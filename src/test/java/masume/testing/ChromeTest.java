package masume.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChromeTest {
    @ParameterizedTest
    @CsvSource({"131, 131, first", "132, 131, second", "132, 130, first"})
    void theFirstBrowserOfTheDriversVersionIsChosen(int first, int second, String chosen) {
        var versions = Map.of(
                "driver", "ChromeDriver 131.0.6778.85 (3d81e41b-refs/branch-heads/6778@{#2285})\n",
                "first", "Google Chrome " + first + ".0.6778.86 \n",
                "second", "Chromium " + second + ".0.6778.0 built on Debian GNU/Linux 12\n");
        assertThat(Chrome.choose(List.of("first", "second"), "driver", versions::get))
                .isEqualTo(chosen);
    }
}
