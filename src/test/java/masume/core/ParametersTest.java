package masume.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest {
    private final List<String> complaints = new ArrayList<>();

    private Parameters of(String query) {
        return new Parameters(query, refusal -> complaints.add(refusal.arguments()[0] + "=" + refusal.arguments()[1]));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "?width=12",
                "?WIDTH=+12+",
                "?utm_source=x&Width=%EF%BC%91%EF%BC%92",
                "?ｗｉｄｔｈ=１２&fbclid",
                "?width=012"
            })
    void readsNumbersAsPeopleTypeThem(String query) {
        assertThat(of(query).number("width", 1, 100, 9)).isEqualTo(12);
        assertThat(complaints).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "", "0", "101", "-3", "1.5", "99999999999", "%", "%zz", "--1"})
    void aBadValueIsNamedAndTheDefaultUsed(String value) {
        assertThat(of("?width=" + value).number("width", 1, 100, 9)).isEqualTo(9);
        assertThat(complaints).containsExactly("width=" + value);
    }

    @Test
    void keywordsAreReadInAnyCase() {
        assertThat(of("?Skin=PAPER").keyword("skin", "night", "paper")).isEqualTo("paper");
        assertThat(of("?skin=wood").keyword("skin", "night", "paper")).isNull();
        assertThat(complaints).containsExactly("skin=wood");
    }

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
