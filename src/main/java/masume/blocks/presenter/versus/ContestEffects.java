package masume.blocks.presenter.versus;

import masume.blocks.Game;
import masume.blocks.GameEvent;
import masume.blocks.presenter.effects.Callouts;
import masume.blocks.presenter.effects.Effects;
import masume.blocks.presenter.effects.Jingles;
import masume.blocks.versus.Contest;
import masume.blocks.versus.Side;
import masume.page.Environment;
import masume.page.Tone;
import masume.page.tab.PageVisibility;

/** What is seen and heard of a contest: both fields with their effects, the call-outs, and the sounds of the player's. */
final class ContestEffects {
    private final PageVisibility visibility;
    private final VersusView view;
    private final Runnable redraw;
    private final Effects ownEffects;
    private final Effects rivalEffects;
    private final Callouts callouts;
    private Contest contest;
    private Side own = Side.FIRST;
    private int waiting;
    private boolean heard;

    ContestEffects(Environment page, VersusView view, Contest first, Runnable redraw) {
        visibility = page.visibility();
        this.view = view;
        this.redraw = redraw;
        contest = first;
        ownEffects = new Effects(page.clock());
        rivalEffects = new Effects(page.clock());
        callouts = new Callouts(view);
    }

    void follow(Contest next, Side side) {
        contest.listen(own, event -> {});
        contest.listen(own.other(), event -> {});
        contest = next;
        own = side;
        callouts.clear();
        next.listen(side, event -> {
            Game game = next.run(side).game();
            dress(ownEffects, event, game);
            callouts.hear(event, game);
            if (heard) {
                view.sound(event, game);
            }
        });
        next.listen(
                side.other(),
                event -> dress(rivalEffects, event, next.run(side.other()).game()));
    }

    private void dress(Effects effects, GameEvent event, Game game) {
        if (!visibility.prefersStillness()) {
            effects.hear(event, game);
            redraw.run();
        }
    }

    void setHeard(boolean isHeard) {
        heard = isHeard;
    }

    /** A game that ends has its own sound. A winner's is only stopped. */
    void end() {
        callouts.clear();
        if (contest.winner() == own && !contest.run(own).game().isOver()) {
            for (Tone tone : Jingles.victory()) {
                view.play(tone);
            }
        }
    }

    boolean isMoving() {
        return ownEffects.isActive() || rivalEffects.isActive();
    }

    void draw() {
        VersusView.Half mine = half(own, ownEffects);
        if (heard && mine.meter().waiting() > waiting) {
            view.play(Jingles.threat(mine.meter().waiting() - waiting));
        }
        waiting = mine.meter().waiting();
        callouts.follow(mine.game());
        view.draw(mine, half(own.other(), rivalEffects));
    }

    private VersusView.Half half(Side side, Effects effects) {
        return new VersusView.Half(contest.run(side).game(), effects, contest.meter(side), contest.effort(side));
    }
}
