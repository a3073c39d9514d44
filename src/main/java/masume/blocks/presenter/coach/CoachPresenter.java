package masume.blocks.presenter.coach;

import static java.util.Objects.requireNonNull;

import java.util.List;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.BotPlayer;
import masume.blocks.bot.Skill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.presenter.saves.BlocksSaves;
import masume.blocks.presenter.saves.CostlyMoves;
import masume.blocks.presenter.versus.RivalName;
import masume.blocks.review.CostlyMove;
import masume.blocks.review.GameReview;
import masume.blocks.review.MoveDrill;
import masume.blocks.review.MoveLog;
import masume.blocks.review.MoveMarks;
import masume.blocks.review.Weakness;
import masume.blocks.versus.MatchReplay;
import masume.core.EnvelopeReader;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.core.Work;
import masume.page.Environment;
import masume.page.LongWork;
import masume.page.address.Links;
import masume.page.message.Message;
import masume.page.message.StandingNotice;
import masume.page.time.Slices;
import org.jspecify.annotations.Nullable;

/** Reviews the game that the fragment holds, and otherwise lists those that this browser has kept. */
public final class CoachPresenter {
    private static final String EXAMPLE = "example";
    private static final int EXAMPLE_MILLIS = 150_000;

    private final Environment page;
    private final CoachView view;
    private final BlocksSaves format;
    private final LongWork work;
    private final StandingNotice complaint = new StandingNotice();
    private @Nullable Shown shown;
    private List<CoachView.Entry> games = List.of();
    private boolean isOwn;
    private int index;

    /** The link is to the replay, from the site's top. */
    private record Shown(GameReview review, ReviewWords words, String link) {}

    public CoachPresenter(Environment page, CoachView view) {
        this.page = page;
        this.view = view;
        format = new BlocksSaves(page.clock());
        work = new LongWork(page);
    }

    public void open() {
        page.address().onFragmentChange(this::followFragment);
        page.store().onOutsideChange(() -> {
            if (shown == null) {
                showMenu();
            }
        });
        followFragment();
    }

    private void followFragment() {
        work.cancel();
        complaint.dismiss();
        shown = null;
        showMenu();
        try {
            CharSequence link = page.parameters().fragment("replay");
            isOwn = link != null && OwnGames.has(games, link);
            if (link != null && link.length() > 0 && TextInput.fold(link.charAt(0)) == 'v') {
                EnvelopeReader text = MatchReplay.reader(link);
                work.openLink(text, () -> review(MatchReplay.from(text), "versus/index.html#replay=" + link));
            } else if (link != null) {
                EnvelopeReader text = Replay.reader(link);
                work.openLink(text, () -> review(Replay.from(text)));
            } else if (page.address().fragment().equals("#" + EXAMPLE)) {
                reviewExample();
            }
        } catch (Refusal cause) {
            complaint.replaceWith(page.notices().show(Message.badLink(cause)));
        }
    }

    private void showMenu() {
        games = OwnGames.list(page, format);
        view.showMenu(games);
    }

    /** The bot's first level makes the mistakes that people do. */
    private void reviewExample() {
        var run = new Run(new Setup(Mode.MARATHON, 2, 1));
        var bot = new BotPlayer(run, Skill.BEGINNER.level(), 2, () -> 0);
        Work playing = () -> {
            bot.playUntil(run.game().millis() + 1000);
            return run.game().millis() < EXAMPLE_MILLIS && !run.game().isOver();
        };
        work.openLink(playing, () -> review(run.replay()));
    }

    private void review(MatchReplay replay, String link) {
        review(MoveLog.of(replay), Message.of("coach.match", RivalName.of(replay.bot())), link);
    }

    private void review(Replay replay) {
        review(MoveLog.of(replay), format.title(replay.setup()), "blocks/index.html#replay=" + replay.encode());
    }

    private void review(MoveLog log, Message title, String link) {
        var review = new GameReview(log);
        work.run(Message.of("coach.working"), Message.of("site.bad-link"), review, () -> {
            if (log.moves().isEmpty()) {
                complaint.replaceWith(page.notices().show(Message.of("coach.empty")));
                return;
            }
            var words = new ReviewWords(review);
            shown = new Shown(review, words, link);
            view.showReport(words.whole(title));
            goTo(review.costliest().isEmpty() ? 0 : review.costliest().get(0).index());
            if (isOwn) {
                review.costliest().forEach(costly -> keep(review, words, costly));
            }
        });
    }

    /** The work goes on whatever the page turns to. Only a drill for the keys needs a title. */
    private void keep(GameReview review, ReviewWords words, CostlyMove costly) {
        var making = new MoveDrill(review.log().moves().get(costly.index()), costly);
        Weakness weakness = costly.drawback().weakness();
        String title = weakness == Weakness.KEYS ? view.inWords(words.titleOfDrill(costly.index(), costly)) : "";
        new Slices(page.clock())
                .run(
                        making,
                        () -> new CostlyMoves(page)
                                .keep(weakness, making.drill().titled(title)));
    }

    public void choose(String replay) {
        go("replay=" + replay);
    }

    public void showExample() {
        go(EXAMPLE);
    }

    public void toMenu() {
        page.address().assignFragment("", true);
    }

    /**
     * The menu is in sight while a link's review is on its way, where the second half of a double tap can land on it. After a review has been
     * stopped, the address still has its game.
     */
    private void go(String fragment) {
        if (shown != null || work.isRunning()) {
            return;
        }
        if (page.address().fragment().equals("#" + fragment)) {
            followFragment();
        } else {
            page.address().assignFragment(fragment, true);
        }
    }

    /** The link of a replay or of a race, alone or in the words that it was shared with. */
    public void openPasted(String text) {
        for (String word : TextInput.words(text)) {
            String fragment = Links.fragmentIn(word, "replay race");
            if (fragment != null) {
                choose(fragment.substring(fragment.indexOf('=') + 1));
                return;
            }
        }
        complaint.replaceWith(page.notices().show(Message.of("coach.no-link")));
    }

    public void goTo(int move) {
        if (shown != null) {
            index = Math.max(0, Math.min(shown.review().marks().size() - 1, move));
            view.showMoment(shown.words().momentAt(index));
        }
    }

    public void step(int direction) {
        goTo(index + direction);
    }

    /** After the last comes the first. */
    public void goToNext(MoveMarks.Kind kind) {
        List<MoveMarks> marks = requireNonNull(shown).review().marks();
        for (int ahead = 1; ahead <= marks.size(); ahead++) {
            if (marks.get((index + ahead) % marks.size()).has(kind)) {
                goTo((index + ahead) % marks.size());
                return;
            }
        }
    }

    public void practiseMoment() {
        practise(index);
    }

    /** Opens the move as a drill. */
    public void practise(int move) {
        Shown open = requireNonNull(shown);
        CostlyMove found = null;
        for (CostlyMove costly : open.review().costliest()) {
            found = costly.index() == move ? costly : found;
        }
        Message title = open.words().titleOfDrill(move, found);
        var making = new MoveDrill(open.review().log().moves().get(move), found);
        work.openLink(making, () -> {
            String text = DrillWriter.write(making.drill().titled(view.inWords(title)));
            page.address().visit("../drill/index.html#" + Links.fragment(page.address(), "text", text));
        });
    }

    public void watch() {
        page.address().visit("../" + requireNonNull(shown).link());
    }

    public void copyLink() {
        page.sharing()
                .copy(Links.toPage(page.address(), "coach") + page.address().fragment());
    }
}
