package masume.blocks.presenter.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GamepadTest implements PlayerInput {
    private final List<String> heard = new ArrayList<>();
    private double now;

    /** Each pair is a position of the stick, which it keeps for a third of a second. */
    private void tilt(Gamepad pad, double... xy) {
        for (int frame = 0; frame < 10 * xy.length; frame++) {
            now += 16;
            pad.read(0, xy[frame / 20 * 2], xy[frame / 20 * 2 + 1], true, now);
        }
    }

    @Test
    void aWornStickThatRestsOffCentreDoesNothing() {
        tilt(new Gamepad(this, true), 0.3, 0.35, -0.4, 0.1, 0.55, 0);
        assertThat(heard).isEmpty();
    }

    @Test
    void aTrembleAtTheEdgeOfTheDeadZoneIsOnePress() {
        tilt(new Gamepad(this, true), -0.62, 0, -0.54, 0, -0.62, 0, -0.35, 0);
        assertThat(heard).containsExactly("press LEFT", "release LEFT");
    }

    @Test
    void aSidewaysPushThatSagsIsNoSoftDropButADiagonalIs() {
        var pad = new Gamepad(this, true);
        tilt(pad, 1, 0.65);
        assertThat(heard).containsExactly("press RIGHT");
        tilt(pad, 0.7, 0.7);
        assertThat(heard).endsWith("press SOFT_DROP");
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 1, 3.28, Double.POSITIVE_INFINITY})
    void anUnknownDeviceWhoseAxesRestFarOutDoesNotPlay(double rest) {
        var pad = new Gamepad(this, false);
        pad.read(0, 0, 0, true, now);
        tilt(pad, rest, rest, rest, 0);
        assertThat(heard).isEmpty();
    }

    @Test
    void anUnknownPadPlaysOnceItsStickHasRested() {
        tilt(new Gamepad(this, false), 0, 0, 1, 0);
        assertThat(heard).containsExactly("press RIGHT");
    }

    @Test
    void anUnknownPadNeitherRestartsNorPressesASwitchThatWasOn() {
        var pad = new Gamepad(this, false);
        pad.read(1, 0, 0, true, 0);
        pad.read(1 | 1 << 1 | 1 << 8, 0, 0, true, 16);
        assertThat(heard).containsExactly("press TURN_RIGHT");
    }

    @Test
    void anUnattendedPageGetsNoPressAndAnUnpluggedPadLetsGo() {
        var pad = new Gamepad(this, true);
        pad.read(1 << 12, 0, 0, false, 0);
        pad.read(1 << 12, 0, 0, false, 100);
        pad.read(1 << 14, 0, 0, false, 200);
        pad.disconnect(300);
        assertThat(heard).containsExactly("hold LEFT", "release LEFT");
    }

    @Override
    public boolean isPlaying() {
        return true;
    }

    @Override
    public boolean proceed() {
        return false;
    }

    @Override
    public void press(Action action, double time) {
        heard.add("press " + action);
    }

    @Override
    public void hold(Action action, double time) {
        heard.add("hold " + action);
    }

    @Override
    public void release(Action action, double time) {
        heard.add("release " + action);
    }
}
