package masume.publish;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PageListTest {
    @Test
    void whatIsLeftOutHasADefault() {
        assertThat(PageList.parse("maze: {height: 300}").all())
                .containsExactly(
                        new SitePage("maze", "maze/index.html", "", "", List.of(), List.of(), 300, 300, false));
    }

    @Test
    void piecesKeepTheListsOrderAndAFurtherPageIsNotOne() {
        assertThat(PageList.parse("{zoo: {piece: zoo}, cage: {piece: zoo}, about: {}, ant: {piece: ant}}")
                        .pieces())
                .containsExactly("zoo", "ant");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                          | no page
            maze: [                                     | line 1
            maze: yes                                   | maze needs its fields
            My-Maze: {}                                 | My-Maze
            maze: {hieght: 3}                           | hieght
            maze: {height: tall}                        | maze.height
            maze: {texts: maze.}                        | maze.texts
            maze: {piece: mase}                         | mase
            {maze: {}, maze: {}}                        | duplicate key maze
            {a: {path: x.html}, b: {path: x.html}}      | both at x.html
            {a: {main: a.OnePage}, b: {main: b.One}}    | the same files
            {a: {main: a.Page1}, b: {main: b.Page1}}    | the same files
            """)
    void aMistakeIsNamed(String yaml, String named) {
        assertThatThrownBy(() -> PageList.parse(yaml))
                .hasMessageStartingWith("webapp/pages.yml")
                .hasMessageContaining(named);
    }
}
