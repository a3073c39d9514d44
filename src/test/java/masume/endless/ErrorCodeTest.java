package masume.endless;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import masume.core.Refusal;
import masume.endless.protocol.ErrorCode;
import masume.endless.protocol.Reply;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorCodeTest {
    private static final String RELEASED = """
            malformed too-large version not-joined not-allowed out-of-range frozen finished bad-name bad-board
            bad-bounds bad-density bad-penalty unknown-code banned no-such-board too-fast too-far too-many-blocks
            too-many-players too-many-boards maintenance disk-full damaged
            """;

    private static Stream<String> releasedCodes() {
        return Stream.of(RELEASED.strip().split("\\s+"));
    }

    @Test
    void releasedCodesKeepTheirSpelling() {
        assertThat(Stream.of(ErrorCode.values()).map(code -> new Reply.Failure(code).encode()))
                .containsAll(releasedCodes().map(code -> "error\t" + code).toList());
    }

    @ParameterizedTest
    @EnumSource
    void aCodeSurvivesTheWayFromARefusalToThePage(ErrorCode code) {
        String line = Reply.Failure.of(code.refusal()).encode();
        assertThat(Reply.decode(line)).isEqualTo(new Reply.Failure(code));
    }

    @ParameterizedTest
    @EnumSource
    void everyCodeHasAText(ErrorCode code) throws IOException {
        assertThat(Files.readAllLines(Path.of("webapp/texts/en.properties")))
                .anyMatch(line -> line.startsWith(code.textKey() + " = "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"too-many-moons", "", "frozen finished"})
    void aNewerServersCodeIsUnknown(String code) {
        assertThat(Reply.decode("error\t" + code)).isEqualTo(new Reply.Failure(ErrorCode.UNKNOWN));
    }

    @Test
    void storedDataThatCannotBeReadIsDamaged() {
        assertThat(ErrorCode.of(new Refusal("data.foreign"))).isEqualTo(ErrorCode.DAMAGED);
    }
}
