package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompactingTest {
    @Test
    void cssLosesItsCommentsAndItsLayout() {
        assertThat(Css.compact("/* It's \"odd\". */\na,\nb {\n  color: red; /* why */\n  margin: 0  auto;\n}\n"))
                .isEqualTo("a,b{color:red;margin:0 auto}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\", \"",
                "': '",
                "\"a  ;} b\"",
                "\"/* kept */\"",
                "\"say \\\", \\\" twice\"",
                "'it\\'s , so'",
                "\"\\\\\" \" , \"",
                "\"one \\\n  two\"",
                "url(data:text/plain,/*a*/;})",
                "URL(it\\'s\\), .png)",
                "url(\"a (1), b.png\")",
                "calc(1px + 2px)"
            })
    void aCssValueIsKeptAsItIs(String value) {
        assertThat(Css.compact("a { content: " + value + "; }")).isEqualTo("a{content:" + value + "}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a :hover", "[title=\"a, b\"]", ".a\\, b", ".a\\: b", ".a\\31  b", "a/**/b", "@media (a) and (b)"
            })
    void aSelectorKeepsItsMeaning(String selector) {
        assertThat(Css.compact(selector + " { }")).isEqualTo(selector + "{}");
    }

    @Test
    void aCssStringCannotEndTheStyleElement() {
        assertThat(Css.compact("a{content:'</style>'}")).isEqualTo("a{content:'<\\/style>'}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pre", "textarea", "style", "script"})
    void htmlLosesItsIndentsExceptWhereTheyAreContent(String tag) {
        String element = "<" + tag + " id=a>\n  * .\n\n  . *</" + tag + ">";
        assertThat(Markup.compactHtml("  <p>\n\n  " + element + "\n  </p>")).isEqualTo("<p>\n" + element + "\n</p>");
    }

    @Test
    void aScriptLosesItsCommentLinesAndIndents() {
        assertThat(Markup.compactScript("// A `remark.\n  go('http://a');\n\n")).isEqualTo("go('http://a');\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a = `one\n  // two`;", "a = 'one\\\n  two';"})
    void aScriptThatCompactingWouldAlterIsRefused(String script) {
        assertThatThrownBy(() -> Markup.compactScript(script)).hasMessageContaining("must end on its line");
    }
}
