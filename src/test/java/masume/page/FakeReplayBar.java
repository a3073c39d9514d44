package masume.page;

import masume.page.replay.ReplayPlayer;

/** What a replay's controls show. */
public final class FakeReplayBar implements ReplayPlayer.View {
    public boolean open;
    public boolean playing;
    public int position;
    public int speedPercent;

    @Override
    public void open(int lengthMillis) {
        open = true;
    }

    @Override
    public void close() {
        open = false;
    }

    @Override
    public void showPosition(int millis) {
        position = millis;
    }

    @Override
    public void showPlaying(boolean now) {
        playing = now;
    }

    @Override
    public void showSpeed(int percent) {
        speedPercent = percent;
    }
}
