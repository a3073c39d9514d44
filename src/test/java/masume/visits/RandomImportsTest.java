package masume.visits;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import masume.about.presenter.AboutTab;
import masume.blocks.presenter.versus.VersusTab;
import masume.core.Rng;
import masume.endless.PlayerSheet;
import masume.endless.presenter.EndlessTab;
import masume.endless.presenter.Seeded;
import masume.mines.presenter.MinesTab;
import masume.mines.presenter.learn.LearnTab;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.editor.Editor;
import masume.page.editor.EditorTab;
import masume.page.editor.ShelfPresenter;
import org.junit.jupiter.api.Test;

/** Someone writes and earns in two browsers, and carries old and new backups between them. Nothing goes, and nothing goes back. */
class RandomImportsTest {
    private static final int VISITS = Integer.getInteger("visits", 2000) / 10;
    private static final int STEPS = 60;

    /** The texts that must be found again, each as it was left or with more after it; and figures that may only rise. */
    private record Due(Set<String> texts, List<Integer> progress) {}

    private record File(String content, Due due) {}

    private final List<String> story = new ArrayList<>();
    private final List<File> files = new ArrayList<>();
    private Rng random;
    private int written;

    @Test
    void nothingWrittenOrEarnedIsLost() {
        int owed = 0;
        for (int seed = 0; seed < VISITS; seed++) {
            random = new Rng(seed);
            story.clear();
            files.clear();
            List<Profile> places = List.of(new Profile(seed, "here"), new Profile(~seed, "there"));
            for (int step = 0; step < STEPS; step++) {
                pick(places).step();
            }
            for (Profile place : places) {
                assertThat(place.missing())
                        .as("after visit %d: %s", seed, story)
                        .isEmpty();
                owed += place.texts.size();
            }
        }
        assertThat(owed).as("texts that were looked for").isGreaterThan(5 * VISITS);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.below(choices.size()));
    }

    private final class Profile {
        private final Set<String> texts = new HashSet<>();
        private final List<EditorTab> tabs = new ArrayList<>();
        private final FakeBrowser browser;
        private final String name;
        private int patches;

        Profile(int seed, String name) {
            browser = new FakeBrowser(seed);
            this.name = name;
            tabs.add(new EditorTab(browser));
        }

        void step() {
            int roll = random.below(20);
            story.add(name + " " + roll);
            List<Integer> before = progress();
            if (roll < 12) {
                edit(pick(tabs), roll);
            } else if (roll < 15) {
                earn();
            } else if (roll < 17 || files.isEmpty()) {
                var about = new AboutTab(browser);
                files.add(new File(about.export(), new Due(Set.copyOf(texts), before)));
                about.close();
            } else {
                importTwice(pick(files));
            }

            assertNotBelow(before);
            browser.pass(random.below(3000));
        }

        private void edit(EditorTab tab, int roll) {
            tab.turnTo();
            String text = tab.panel.source;
            switch (roll) {
                case 0 -> tab.open("sample " + random.below(3) + "\n");
                case 1 -> texts.add(tab.type("title: " + ++written + "\n", Editor.Typing.OVER_ALL).panel.source);
                case 2 -> tabs.set(tabs.indexOf(tab), tab.reload());
                case 3 -> tabs.add(new EditorTab(browser));
                case 4 -> {
                    if (!tab.panel.shelf.isEmpty() && !tab.panel.shelf.get(0).deleted()) {
                        tab.pick(tab.panel.shelf.get(0).id());
                    }
                }
                case 5 -> delete(tab);
                case 6 -> {
                    if (tab.panel.canUndo) {
                        tab.undo();
                        assertThat(tab.redo()).as("%s", story).isEqualTo(text);
                    }
                }
                default -> texts.add(tab.write(text + ++written + " ").panel.source);
            }
        }

        private void delete(EditorTab tab) {
            String text = tab.panel.source;
            for (ShelfPresenter.Entry work : tab.panel.shelf) {
                if (work.inSight()) {
                    tab.deleteById(work.id());
                    texts.removeIf(text::startsWith);
                }
            }
        }

        private void earn() {
            switch (random.below(4)) {
                case 0 ->
                    new LearnTab(browser, "learn/#lesson=number")
                            .answerRightly()
                            .close();
                case 1 -> new MinesTab(browser, "mines/").lose().close();
                case 2 -> {
                    var versus = new VersusTab(browser, "versus/");
                    versus.choose(
                            "versus.beaten", "" + Math.min(5, Integer.parseInt(versus.setting("versus.beaten")) + 1));
                    versus.close();
                }
                default -> {
                    var endless = new EndlessTab(browser, "endless/?seed=a");
                    Seeded.finish(endless, 8 * patches++, 0, () -> browser.pass(200));
                    endless.close();
                }
            }
        }

        private void importTwice(File file) {
            var about = new AboutTab(browser).importFile(file.content());
            tabs.get(0).turnTo();
            var stored = new TreeMap<>(browser.storage);
            var worlds = new TreeMap<>(browser.database.entries);
            about.importFile(file.content()).close();
            tabs.get(0).turnTo();
            assertThat(browser.storage).as("%s", story).isEqualTo(stored);
            assertThat(browser.database.entries).as("%s", story).isEqualTo(worlds);
            assertNotBelow(file.due().progress());
            texts.addAll(file.due().texts());
        }

        /** A lesson's count, the bot beaten, all patches, the points in the world, and the results. */
        private List<Integer> progress() {
            String players = browser.database.entries.get("seed " + Seeded.SEED + "/player");
            return List.of(
                    figure("learn.solved.number", 0),
                    figure("versus.beaten", 0),
                    figure("endless.goals", 4),
                    players == null ? 0 : PlayerSheet.decode(players).get(0).points(),
                    (int) browser.storage
                            .getOrDefault("masume.mines.results", "")
                            .lines()
                            .count());
        }

        private int figure(String setting, int index) {
            String stored = browser.storage.get("masume.setting." + setting);
            return stored == null
                    ? 0
                    : Integer.parseInt(stored.substring("1:".length()).split(",")[index]);
        }

        private void assertNotBelow(List<Integer> earlier) {
            assertThat(progress())
                    .as("%s", story)
                    .zipSatisfy(earlier, (now, then) -> assertThat(now).isGreaterThanOrEqualTo(then));
        }

        List<String> missing() {
            tabs.forEach(FakePage::close);
            List<String> found = new EditorTab(browser).texts();

            return texts.stream()
                    .filter(text -> found.stream().noneMatch(work -> work.startsWith(text)))
                    .toList();
        }
    }
}
