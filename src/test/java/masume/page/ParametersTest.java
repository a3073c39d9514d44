package masume.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParametersTest {
    private static PlainPage open(String query) {
        return new PlainPage(new FakeBrowser(), query);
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
        PlainPage page = open(query);

        assertThat(page.parameters().number("width", 1, 100, 9)).isEqualTo(12);
        assertThat(page.notices.all()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"abc", "", "0", "101", "-3", "1.5", "99999999999", "%", "%zz", "--1"})
    void aBadValueIsNamedAndTheDefaultUsed(String value) {
        PlainPage page = open("?width=" + value);

        assertThat(page.parameters().number("width", 1, 100, 9)).isEqualTo(9);
        assertThat(page.notices.text()).startsWith("The parameter width=" + value + " was ignored");
    }

    @Test
    void keywordsAreReadInAnyCase() {
        assertThat(open("?Skin=PAPER").parameters().keyword("skin", "night", "paper"))
                .isEqualTo("paper");
    }

    @Test
    void changingOneParameterKeepsTheOthersAndTheFragment() {
        PlainPage page = open("?Mode=zen&seed=a%26b#x=1");

        page.parameters().set("mode", "dig");

        assertThat(page.url()).isEqualTo("about/?seed=a%26b&mode=dig#x=1");
    }
}
