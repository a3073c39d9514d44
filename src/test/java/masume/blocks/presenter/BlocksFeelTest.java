package masume.blocks.presenter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Spin;
import masume.blocks.Tally;
import masume.blocks.play.OnePieceBot;
import masume.blocks.presenter.controls.Action;
import masume.blocks.presenter.controls.TypedNumber;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.presenter.effects.Tune;
import masume.core.Rng;
import masume.page.FakeBrowser;
import masume.page.Tone;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The countdown, the effects and the sounds. */
class BlocksFeelTest {
    private final FakeBrowser browser = new FakeBrowser();

    private BlocksTab open(String query) {
        return new BlocksTab(browser, "blocks/" + query);
    }

    @ParameterizedTest
    @CsvSource({
        "sprint, true",
        "ultra, true",
        "dig, true",
        "daily, true",
        "marathon, false",
        "zen, false",
        "classic, false"
    })
    void gamesAgainstTheClockAreCountedDown(String mode, boolean counted) {
        BlocksTab tab = open("?mode=" + mode).start();

        assertThat(tab.beats).isEqualTo(counted ? List.of(3, 2, 1, 0) : List.of());
        assertThat(tab.game.millis()).isZero();
    }

    @Test
    void theCountdownCanBeSwitchedOff() {
        BlocksTab tab = open("?mode=sprint");
        tab.choose("blocks.countdown", "off");

        assertThat(tab.press(BlocksPresenter::start).screen).isEqualTo(BlocksView.Screen.PLAYING);
    }

    @Test
    void noKeyActsDuringItAndAPauseStartsItAnew() {
        BlocksTab tab = open("?mode=sprint").press(BlocksPresenter::start).tap(Action.HARD_DROP, Action.HOLD);
        assertThat(tab.presenter.input().proceed()).isFalse();
        tab.hide();
        browser.pass(10_000);
        assertThat(tab.screen).isEqualTo(BlocksView.Screen.PAUSED);

        tab.resume();

        assertThat(tab.beats).containsExactly(3, 3, 2, 1, 0);
        assertThat(tab.game.millis() + tab.pieces()).isZero();
        assertThat(tab.game.held()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"500, 0", "100, 67", "1, 166"})
    void aDirectionChargesForAsLongAsItIsHeld(int heldMillis, int waitedMillis) {
        BlocksTab tab = open("?mode=sprint");
        tab.choose("blocks.arr", "0");
        tab.press(BlocksPresenter::start);
        browser.pass(1500 - heldMillis);
        tab.presenter.input().press(Action.LEFT, tab.now());
        tab.afterCountdown();

        while (tab.game.piece().x() > 0) {
            browser.pass(1);
            tab.presenter.controllerAt(tab.now());
        }

        assertThat(tab.game.millis()).isEqualTo(waitedMillis);
    }

    @Test
    void howeverFastThePlayNoSecondHasMoreThanThreeFlashes() {
        BlocksTab tab = open("?mode=zen");
        tab.calm = false;
        var bot = new OnePieceBot(tab.start().game);
        var rng = new Rng(7);
        var flashes = new ArrayList<Double>();
        int sweeps = 0;
        while (tab.pieces() < 300) {
            browser.pass(1 + rng.below(40));
            tab.presenter.controllerAt(tab.now()).run().apply(bot.nextCommand());
            sweeps += tab.effects.sweep() == 0 ? 1 : 0;
            if (tab.effects.flash() == 0 || tab.effects.sweep() == 0) {
                flashes.add(tab.now());
            }
        }

        assertThat(sweeps).isBetween(20, flashes.size() - 10);
        assertThat(IntStream.range(3, flashes.size())).allMatch(i -> flashes.get(i) - flashes.get(i - 3) > 1000);
    }

    @ParameterizedTest
    @CsvSource({"zen, false, true", "zen, true, false", "classic, false, false"})
    void effectsAreForModernModesAndThoseWhoWantMotion(String mode, boolean calm, boolean shown) {
        BlocksTab tab = open("?mode=" + mode);
        tab.calm = calm;
        tab.start().tap(Action.HARD_DROP);

        assertThat(List.of(tab.effects.drop() != null, tab.effects.flashing() != null, tab.effects.bounce() > 0))
                .containsOnly(shown);
        assertThat(tab.pause().effects.isActive()).isFalse();
    }

    private static List<Tone> soundOf(Mode mode, Spin spin, boolean perfect, int combo, int chain) {
        Game game = Games.game(mode);
        return Jingles.of(
                new GameEvent.Scored(
                        new GameEvent.Locked(game.piece(), 2, spin, perfect), new Tally(0, 2, 1, combo, chain)),
                game);
    }

    @Test
    void eachFeatHasASoundOfItsOwnAndCombosRise() {
        assertThat(List.of(
                        soundOf(Mode.ZEN, Spin.NONE, false, 1, 0),
                        soundOf(Mode.ZEN, Spin.FULL, false, 1, 1),
                        soundOf(Mode.ZEN, Spin.NONE, true, 1, 0),
                        soundOf(Mode.ZEN, Spin.NONE, false, 2, 0),
                        soundOf(Mode.ZEN, Spin.NONE, false, 1, 2)))
                .doesNotHaveDuplicates();
        assertThat(IntStream.rangeClosed(2, 12)
                        .map(combo -> soundOf(Mode.ZEN, Spin.NONE, false, combo, 0)
                                .get(0)
                                .note()))
                .isSorted()
                .doesNotHaveDuplicates();
        assertThat(soundOf(Mode.CLASSIC, Spin.FULL, true, 5, 5)).isEmpty();
    }

    private static List<Tune.Step> tuneAt(Mode mode, int height) {
        Game game = Games.gameWith(mode, "#.........\n".repeat(height));
        var tune = new Tune();
        return Stream.generate(() -> tune.next(game)).limit(256).toList();
    }

    @Test
    void classicKeepsItsLoopWhateverTheDanger() {
        List<Tune.Step> steps = tuneAt(Mode.CLASSIC, 0);

        assertThat(steps).isEqualTo(tuneAt(Mode.CLASSIC, 18)).allMatch(step -> step.seconds() == 0.22);
        assertThat(steps.subList(16, 256)).isEqualTo(steps.subList(0, 240));
        assertThat(steps.subList(0, 16).stream()
                        .flatMap(step -> step.tones().stream())
                        .filter(tone -> tone.wave().equals("triangle"))
                        .map(Tone::note))
                .containsExactly(62, 69, 67, 72, 69, 65, 67, 74, 72, 69, 65, 67);
    }

    @Test
    void theModernTuneIsLongerAndHurriesAsTheStackRises() {
        List<Tune.Step> steps = tuneAt(Mode.ZEN, 0);

        assertThat(steps.subList(128, 256)).isEqualTo(steps.subList(0, 128));
        assertThat(steps.subList(64, 128)).isNotEqualTo(steps.subList(0, 64));
        assertThat(Stream.of(16, 10, 9)
                        .map(height -> tuneAt(Mode.ZEN, height).get(0).seconds()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void aVolumeOutlastsMuting() {
        BlocksTab tab = open("");
        tab.choose("blocks.music-volume", "50");
        tab.choose("blocks.mute-music", "on");
        assertThat(tab.preferences.musicGain()).isZero();

        tab.choose("blocks.mute-music", "off");
        assertThat(tab.preferences.musicGain()).isEqualTo(0.25f);
        assertThat(tab.preferences.effectsGain()).isOne();
    }

    @ParameterizedTest
    @CsvSource({
        "' １３３ ', 133, ''",
        "90 MS, 90, ''",
        "∞, 333, ''",
        "16, 167, 17 to 333",
        "1.5, 167, whole number",
        "'', 167, 17 to 333"
    })
    void aValueCanBeTyped(String typed, String value, String said) {
        BlocksTab tab = open("");

        TypedNumber.enter(typed, tab.declared("blocks.das"), 17, 333, tab.notices);

        assertThat(tab.setting("blocks.das")).isEqualTo(value);
        assertThat(tab.notices.text()).contains(said).matches(text -> text.isEmpty() == said.isEmpty());
    }
}
