package masume.page.works;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import java.util.List;
import masume.mines.presenter.learn.LearnTab;
import masume.page.Environment;
import masume.page.FakeBrowser;
import masume.publish.Folders;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A host's work on the page that plays it. */
class HostedWorkTest {
    private static final String SOLVED = "masume.setting.works.solved.開幕/tki";

    private final FakeBrowser browser = new FakeBrowser();

    private LearnTab open(String query, String rest) {
        return new LearnTab(
                browser,
                "learn/" + query + "#text=" + URLEncoder.encode(Folders.PUZZLE.replace("mines: 2\n", ""), UTF_8)
                        + rest);
    }

    private LearnTab openWork(String query, String next) {
        return open(query, HostedWork.fragmentOf("%E9%96%8B%E5%B9%95/tki", next));
    }

    @Test
    void itIsMarkedOnceSolvedAndLeadsToTheNext() {
        LearnTab tab = openWork("", "wall");
        assertThat(browser.storage).doesNotContainKey(SOLVED);

        tab.answerRightly().act(tab.presenter::goOn);
        assertThat(browser.storage).containsEntry(SOLVED, "1:on");
        assertThat(tab.visited()).isEqualTo("works/%E9%96%8B%E5%B9%95/wall/");
    }

    @Test
    void itsLinkIsItsOwnPageAndItsMenuItsCollection() {
        LearnTab tab = openWork("", "");
        tab.act(tab.presenter.publishing()::copyLink);
        tab.act(tab.presenter.route()::toMenu);

        assertThat(tab.copiedLink()).isEqualTo("works/%E9%96%8B%E5%B9%95/tki/");
        assertThat(tab.visited()).isEqualTo("works/%E9%96%8B%E5%B9%95/");
    }

    @ParameterizedTest
    @ValueSource(strings = {"&work=../..", "&work=a", "&work=a/", "&work=a/b&next=.."})
    void aLinkThatNamesNoWorkIsAPlainPuzzle(String rest) {
        assertThat(open("", rest).answerRightly().presenter.route().hosted()).isNull();
        assertThat(browser.storage.keySet()).noneMatch(key -> key.contains("works"));
    }

    @Test
    void aMarkAsItWasFirstStoredIsRead() {
        browser.storage.putAll(Fixtures.entries("first-games-1.tsv"));
        Environment page = openWork("", "").presenter.route().hosted().page();

        assertThat(List.of("openers/tki", "openers/pco"))
                .filteredOn(path -> HostedWork.isSolved(page, path))
                .containsExactly("openers/tki");
    }
}
