package masume.visits;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import masume.about.presenter.AboutTab;
import masume.blocks.presenter.BlocksPresenter;
import masume.blocks.presenter.BlocksTab;
import masume.blocks.presenter.BlocksView.Screen;
import masume.core.Rng;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.State;
import masume.mines.presenter.MinesPresenter;
import masume.mines.presenter.MinesTab;
import masume.page.FakeBrowser;
import masume.page.FakePage;
import masume.page.storage.Aside;

/** Someone who does all that people do, in any order, and keeps a ledger of the games that they saw. */
final class RandomVisitor {
    private static final int MOST_TABS = 4;
    private static final List<String> ADDRESSES = List.of(
            "mines/",
            "mines/",
            "mines/?level=intermediate",
            "mines/?seed=a",
            "mines/?seed=b",
            "mines/?daily=1",
            "mines/?noguess=1",
            "mines/?embed=1",
            "mines/?embed=1&level=beginner",
            "blocks/",
            "blocks/?mode=zen",
            "blocks/?mode=zen",
            "blocks/?mode=marathon",
            "blocks/?mode=marathon&level=3",
            "blocks/?mode=zen&seed=a",
            "blocks/?mode=zen&seed=b",
            "blocks/?mode=daily",
            "blocks/?embed=1&mode=zen");

    final FakeBrowser browser;
    final Ledger ledger = new Ledger();

    /** What was done, for a failure to tell. */
    final List<String> story = new ArrayList<>();

    private final List<FakePage> tabs = new ArrayList<>();
    private final List<String> backups = new ArrayList<>();
    private final List<String> links;
    private final Rng random;

    /** The links are friends', from the site's top. */
    RandomVisitor(int seed, List<String> links) {
        this.links = links;
        random = new Rng(seed);
        browser = new FakeBrowser(~seed);
    }

    void step() {
        int roll = random.below(100);
        if (tabs.isEmpty() || roll < 14) {
            open(pick(roll % 4 == 0 ? links : ADDRESSES));
        } else if (roll < 26) {
            meddle();
        } else if (roll < 38) {
            navigate(pick(tabs));
        } else {
            FakePage tab = random.below(3) == 0 ? pick(tabs) : tabs.get(tabs.size() - 1);
            story.add("in " + tab.url());
            tab.turnTo();
            if (tab instanceof MinesTab mines) {
                use(mines);
            } else {
                use((BlocksTab) tab);
            }
        }
        browser.pass(random.below(1500));
    }

    void closeAll() {
        tabs.forEach(FakePage::close);
        tabs.clear();
    }

    private void open(String path) {
        story.add("open " + path);
        if (tabs.size() == MOST_TABS) {
            tabs.remove(random.below(MOST_TABS)).close();
        }
        FakePage tab = path.startsWith("mines") ? new MinesTab(browser, path) : watched(new BlocksTab(browser, path));
        tab.inOwnWindow = random.below(3) == 0;
        tabs.add(tab);
    }

    /** A game of blocks is promised as far as its last pause. */
    private BlocksTab watched(BlocksTab tab) {
        tab.onPause = game -> {
            if (game.tally().pieces() > 0) {
                ledger.saw(Progress.inSight(tab), tab);
            }
        };
        return tab;
    }

    private void navigate(FakePage tab) {
        int way = random.below(5);
        story.add(List.of("reload", "close", "leave", "fragment", "back").get(way) + " " + tab.url());
        if (way < 2) {
            tabs.remove(tab);
            tab.close();
        }
        switch (way) {
            case 0 -> open(tab.url());
            case 2 -> tab.leaveIntoCache();
            case 3 ->
                tab.goToFragment(pick(links.stream()
                                .filter(link -> link.charAt(0) == tab.url().charAt(0))
                                .toList())
                        .replaceFirst("[^#]*", ""));
            case 4 -> tab.goToFragment("");
            default -> {}
        }
    }

    private void meddle() {
        int what = random.below(8);
        story.add(List.of("midnight", "fill", "free", "free", "export", "export", "import", "events")
                .get(what));
        switch (what) {
            case 0 -> browser.passMidnight();
            case 1 -> browser.fillStorage();
            case 2, 3 -> browser.freeStorage();
            case 4, 5 -> backups.add(onAboutPage(AboutTab::export));
            case 6 -> onAboutPage(about -> about.importFile(backups.isEmpty() ? "" : pick(backups)));
            default -> browser.withholdsStorageEvents = !browser.withholdsStorageEvents;
        }
    }

    private <T> T onAboutPage(Function<AboutTab, T> errand) {
        var about = new AboutTab(browser);
        T result = errand.apply(about);
        about.close();
        return result;
    }

    private void use(MinesTab tab) {
        int move = random.below(16);
        story.add("mines move " + move);
        if (tab.replayBar.open) {
            tab.press(page -> page.rounds().closeReplay());
        } else if (tab.paused) {
            tab.press(page -> page.rounds().togglePause());
        }
        switch (move) {
            case 0 -> giveUp(tab, MinesPresenter::newGame);
            case 1 ->
                giveUp(
                        tab,
                        page -> page.choose(pick(List.of(Level.BEGINNER, Level.INTERMEDIATE))
                                .size()));
            case 2 -> tab.press(MinesPresenter::playDaily);
            case 3 -> tab.press(MinesPresenter::sameBoard);
            case 4 -> tab.paste(pick(List.of("*.......\n", ".*...*..\n")).repeat(6));
            case 5 -> tab.choose("mines.no-guess", pick(List.of("on", "off")));
            case 6, 7 -> goBack(tab);
            case 8 -> play(tab, () -> tab.game.state() == State.PLAY ? tab.lose() : tab);
            case 9 -> tab.press(page -> page.rounds().undo());
            default -> {
                for (int clicks = 1 + random.below(3); clicks > 0; clicks--) {
                    play(tab, () -> tab.play(1));
                }
            }
        }
    }

    private void play(MinesTab tab, Supplier<MinesTab> click) {
        MinesGame game = tab.game;
        int before = game.clicks();
        click.get();
        if (game.clicks() > before && game.state().isOver()) {
            ledger.release(Progress.Mines.of(game));
        } else if (game.clicks() > before) {
            ledger.saw(Progress.Mines.of(game), tab);
        }
    }

    /** A game is given up only by starting another in its very place, which the page does not call a way back. */
    private void giveUp(MinesTab tab, Consumer<MinesPresenter> button) {
        Progress inSight = Progress.Mines.of(tab.game);
        String before = tab.url();
        boolean onVisit = tab.wayOn.equals("My game") || before.matches(".*(#|daily|game=).*");
        tab.press(button);
        if (!onVisit && tab.url().equals(before)) {
            ledger.release(inSight);
        }
    }

    /** Taking a replacement back gives up the game that replaced it. */
    private void goBack(MinesTab tab) {
        if (!tab.waiting.isEmpty()) {
            String slot = pick(tab.waiting).slot();
            if (Aside.REPLACED.marks(slot)) {
                ledger.release(Progress.Mines.of(tab.game));
            }
            tab.press(page -> page.goBackTo(slot));
        }
    }

    private void use(BlocksTab tab) {
        int move = random.below(14);
        story.add("blocks move " + move + " on " + tab.screen);
        if (tab.screen == Screen.REPLAY) {
            tab.press(BlocksPresenter::closeReplay);
            return;
        }
        switch (move) {
            case 0 -> restart(tab);
            case 1 -> end(tab);
            case 2 -> tab.pause().press(BlocksPresenter::toMenu);
            case 3 -> tab.pause().choose("blocks.level", "" + (1 + random.below(3)));
            case 4 ->
                tab.pause()
                        .press(BlocksPresenter::toMenu)
                        .choose("blocks.mode", pick(List.of("zen", "marathon", "daily")));
            case 5, 6 -> goBack(tab.pause());
            default -> {
                for (int presses = 0; presses < 3 && tab.screen != Screen.PLAYING; presses++) {
                    tab.enter();
                }
                tab.play(1 + random.below(2));
            }
        }
    }

    /** Start on the menu gives up the game that Resume would open, so that is looked at first. */
    private void restart(BlocksTab tab) {
        boolean fromMenu = tab.screen == Screen.READY;
        if (fromMenu) {
            tab.press(BlocksPresenter::continueUnfinished);
        }
        Progress inSight = Progress.inSight(tab.pause());
        if (fromMenu) {
            tab.press(BlocksPresenter::toMenu).start();
        } else {
            tab.press(BlocksPresenter::playAgain);
        }
        if (tab.screen == Screen.PLAYING) {
            ledger.release(inSight);
        }
    }

    private void end(BlocksTab tab) {
        if (tab.pause().screen == Screen.PAUSED) {
            Progress inSight = Progress.inSight(tab);
            if (tab.press(BlocksPresenter::end).screen == Screen.OVER) {
                ledger.release(inSight);
            }
        }
    }

    private void goBack(BlocksTab tab) {
        if (!tab.waiting.isEmpty()) {
            String slot = pick(tab.waiting).slot();
            if (Aside.REPLACED.marks(slot)) {
                ledger.release(Progress.inSight(tab));
            }
            tab.press(page -> page.goBackTo(slot));
        }
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.below(choices.size()));
    }
}
