package masume.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import masume.core.TextInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PaintTest {
    @ParameterizedTest
    @EnumSource
    void eachHasTheStyleSheetsColourInBothThemes(Paint paint) throws IOException {
        var declaration = Pattern.compile("--" + TextInput.keyword(paint) + ": #(\\w+);");
        List<String> colours = List.of();
        for (String sheet : List.of("mines-colours", "theme")) {
            List<String> found = declaration
                    .matcher(Files.readString(Path.of("webapp/styles", sheet + ".css")))
                    .results()
                    .map(match -> "#" + match.group(1).replaceFirst("^(.)(.)(.)$", "$1$1$2$2$3$3"))
                    .toList();
            colours = found.isEmpty() ? colours : found;
        }

        assertThat(paint.css(false)).isEqualTo(colours.get(0));
        assertThat(paint.css(true)).isEqualTo(colours.get(colours.size() - 1));
    }
}
