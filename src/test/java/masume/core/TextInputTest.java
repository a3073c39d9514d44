package masume.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
    @ParameterizedTest
    @CsvSource({"12, 12000", "1.5, 1500", ".25, 250", "１．２３４５, 1234", "-3, -3000", "-0.5, -500"})
    void readsDecimals(String typed, int thousandths) {
        assertThat(TextInput.thousandths(typed)).isEqualTo(thousandths);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".", "-", "1.2.3", "1e3", "1.-2", "9999999"})
    void refusesWhatIsNoDecimal(String typed) {
        assertThat(TextInput.thousandths(typed)).isEqualTo(TextInput.NOT_A_NUMBER);
    }
}
