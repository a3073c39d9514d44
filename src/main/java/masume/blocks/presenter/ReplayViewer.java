package masume.blocks.presenter;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.play.Playback;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.core.EnvelopeReader;
import masume.core.Refusal;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.address.Links;
import masume.page.message.Message;
import masume.page.replay.ReplayPlayer;
import masume.page.tab.ShareRequest;
import org.jspecify.annotations.Nullable;

/** Opens a replay, the page's own or a link's, puts its moments on the stage, and takes them to other pages. */
final class ReplayViewer {
    private final ReplayPlayer player;
    private final Environment page;
    private final LongWork opening;
    private final Stage stage;
    private final Runnable pause;
    private final Consumer<Run> present;
    private @Nullable Playback playback;
    private @Nullable Runnable wayBack;

    /** The callbacks stop the game in sight, and show a replay's first moment in its place. */
    ReplayViewer(
            Environment page,
            ReplayPlayer player,
            LongWork opening,
            Stage stage,
            Runnable pause,
            Consumer<Run> present) {
        this.page = page;
        this.player = player;
        this.opening = opening;
        this.stage = stage;
        this.pause = pause;
        this.present = present;
    }

    void openLinked() {
        try {
            CharSequence link = page.parameters().fragment("replay");
            if (link != null) {
                EnvelopeReader text = Replay.reader(link);
                opening.openLink(text, () -> watch(Replay.from(text), null));
            }
        } catch (Refusal cause) {
            page.notices().show(Message.badLink(cause));
        }
    }

    void watch(Replay replay, @Nullable Runnable back) {
        pause.run();
        var opened = Playback.judged(replay);
        opening.openLink(opened, () -> {
            playback = opened;
            wayBack = back;
            present.accept(opened.at(0));
            player.open(replay.millis(), millis -> {
                stage.showMoment(opened.at(millis));
                stage.draw();
            });
        });
    }

    /** To where the replay was opened. A link's has none. */
    @Nullable
    Runnable wayBack() {
        return wayBack;
    }

    /** Leads to the moment in sight, as a drill. */
    void practise() {
        String text = DrillWriter.write(Drill.of(stage.run().game()));
        page.address().openBeside("../drill/index.html#" + Links.fragment(page.address(), "text", text));
    }

    void share() {
        player.pause();
        String moment = DrillWriter.write(Drill.of(stage.run().game()));
        page.sharing().offer(new ShareRequest("blocks/#replay=" + end().replay().encode(), moment, 0));
    }

    void shareResult(Message title) {
        GameSummary ending = GameSummary.of(stage.run(), false);
        page.sharing()
                .share(
                        Message.of("blocks.shared", title, ending.resultName(), ending.result()),
                        page.address().page() + "#replay="
                                + stage.run().replay().encode());
    }

    /** Visits an address that ends in the whole replay of the game in sight. */
    void takeTo(String start) {
        Run whole = stage.screen() == BlocksView.Screen.REPLAY ? end() : stage.run();
        page.address().visit(start + whole.replay().encode());
    }

    /** The game that was last watched, at its end. */
    Run end() {
        return requireNonNull(playback).end();
    }
}
