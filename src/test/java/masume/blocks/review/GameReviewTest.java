package masume.blocks.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import masume.blocks.Command;
import masume.blocks.Field;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Piece;
import masume.blocks.Setup;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.bot.Skill;
import masume.blocks.bot.Style;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillText;
import masume.blocks.drill.DrillWriter;
import masume.blocks.play.Finesse;
import masume.blocks.play.Run;
import masume.blocks.reach.Placement;
import masume.blocks.versus.BotSetting;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a review says is checked against the game's own fields, with none of the review's code. */
class GameReviewTest {
    private static final List<GameReview> REVIEWS = new ArrayList<>();

    @BeforeAll
    static void playBadly() {
        for (int seed = 0; seed < 14; seed++) {
            for (Mode mode : List.of(Mode.MARATHON, Mode.DIG)) {
                REVIEWS.add(BotGames.review(MoveLog.of(BotGames.clean(mode, Skill.BEGINNER, seed, 60_000))));
            }
            REVIEWS.add(BotGames.review(MoveLog.of(BotGames.clean(Mode.ULTRA, Skill.REGULAR, seed, 60_000))));
            REVIEWS.add(BotGames.review(MoveLog.of(MatchReplay.decode(lostMatch(seed)))));
        }
    }

    private static String lostMatch(int seed) {
        return MatchReplay.encode(
                Matches.play(seed, Matches.bot(BotSetting.of(2, 90)), Matches.bot(BotSetting.of(3, 200))),
                3,
                Side.FIRST);
    }

    private static Field after(PlayedMove move, Piece place) {
        return move.start().field().with(place).withoutFullRows();
    }

    private static int height(Field field, int x) {
        return x < 0 || x > 9
                ? 99
                : IntStream.range(0, 40)
                                .filter(y -> field.tile(x, y) != Tile.EMPTY)
                                .max()
                                .orElse(-1)
                        + 1;
    }

    /** The most lines that a T clears there by a spin, by the game's own rules. */
    private static int spinLines(Field field) {
        return IntStream.of(3, 2, 1)
                .filter(lines -> IntStream.range(0, 4 * 200)
                        .anyMatch(code ->
                                spins(field, new Piece(Shape.T, code / 200, code % 10, code % 200 / 10), lines)))
                .findFirst()
                .orElse(0);
    }

    private static boolean spins(Field field, Piece place, int lines) {
        if (!field.fits(place) || !field.isResting(place) || field.with(place).fullRows() != lines) {
            return false;
        }
        Aim aim =
                List.of(Aim.Kind.TSS, Aim.Kind.TSD, Aim.Kind.TST).get(lines - 1).usual();
        var drill = new Drill("", aim, new Start(field, List.of(Shape.T), null), List.of());
        return Attempt.ofSolution(drill.solvedBy(List.of(place))).outcome() == Attempt.Outcome.SOLVED;
    }

    /** How each cell that the move covers ends, and after how many pieces. Its row is followed by counting the cells below it. */
    private static List<String> fatesOfHoles(List<PlayedMove> moves, int index) {
        PlayedMove move = moves.get(index);
        Set<Integer> holes = Games.holesIn(move.start().field().with(move.place()));
        holes.removeAll(Games.holesIn(move.start().field()));
        return holes.stream()
                .map(cell -> fateOf(moves, index, cell % 10, cell / 10))
                .toList();
    }

    private static String fateOf(List<PlayedMove> moves, int index, int x, int row) {
        for (int i = index, y = row; ; i++) {
            Field locked = moves.get(i).start().field().with(moves.get(i).place());
            if (locked.tile(x, y) != Tile.EMPTY) {
                return "HOLE_FILLED " + (i - index);
            }
            y -= (int) IntStream.range(0, y).filter(locked::isFull).count();
            Field left = locked.withoutFullRows();
            if (height(left, x) <= y) {
                return "HOLE_DUG_OUT " + (i - index);
            }
            if (i + 1 == moves.size()
                    || moves.get(i + 1).round() != moves.get(i).round()) {
                return "HOLE_STAYED " + (i - index);
            }
            y += moves.get(i + 1).start().field().height() - left.height();
        }
    }

    private static int steps(Field field) {
        return IntStream.range(1, 10)
                .map(x -> Math.abs(height(field, x) - height(field, x - 1)))
                .sum();
    }

    private static int gaps(Field field) {
        return (int) IntStream.range(0, 10)
                .filter(x -> Math.min(height(field, x - 1), height(field, x + 1)) >= height(field, x) + 3)
                .count();
    }

    private static long cellsOverHoles(PlayedMove move) {
        Field before = move.start().field();
        Field locked = before.with(move.place());
        return IntStream.range(0, 300)
                .filter(cell -> locked.tile(cell % 10, cell / 10) != before.tile(cell % 10, cell / 10)
                        && !locked.isFull(cell / 10))
                .filter(cell -> Games.holesIn(before).stream()
                        .anyMatch(hole -> hole % 10 == cell % 10
                                && hole < cell
                                && locked.tile(hole % 10, hole / 10) == Tile.EMPTY))
                .count();
    }

    private static boolean isTrue(List<PlayedMove> moves, CostlyMove costly) {
        PlayedMove move = moves.get(costly.index());
        Field before = move.start().field();
        Piece other = costly.better().place();
        Field own = after(move, move.place());
        int first = costly.drawback().first();
        List<Integer> both = List.of(first, costly.drawback().second());
        return switch (costly.drawback().kind()) {
            case SPIN_MISSED -> spins(before, other, first);
            case QUAD_MISSED -> before.with(other).fullRows() == 4;
            case HOLE_DUG_OUT, HOLE_FILLED, HOLE_STAYED ->
                fatesOfHoles(moves, costly.index()).contains(costly.drawback().kind() + " " + first);
            case SLOT_SPOILT -> spinLines(before) >= first && spinLines(own) < 2;
            case BURIES -> cellsOverHoles(move) == first;
            case ENDS_CHAIN ->
                move.tally().chain() > 0 && before.with(move.place()).fullRows() == first && first < 4;
            case HIGHER -> both.equals(List.of(own.height(), after(move, other).height()));
            case GAPS -> both.equals(List.of(gaps(own), gaps(after(move, other))));
            case ROUGHER -> both.equals(List.of(steps(own), steps(after(move, other))));
            default -> false;
        };
    }

    @Test
    void everySentenceIsTrueOfItsField() {
        var kinds = new TreeSet<Drawback.Kind>();
        for (GameReview review : REVIEWS) {
            List<PlayedMove> moves = review.log().moves();
            var judge = new PlacementJudge(review.log());
            judge.finish();
            assertThat(judge.costliest()).allMatch(costly -> isTrue(moves, costly));
            judge.costliest().forEach(costly -> kinds.add(costly.drawback().kind()));
        }
        assertThat(kinds)
                .containsExactlyElementsOf(EnumSet.complementOf(
                        EnumSet.of(Drawback.Kind.TOPS_OUT, Drawback.Kind.KEYS, Drawback.Kind.PAUSE)));
    }

    @Test
    void eachCostlyMoveIsADrillWithTheRealQueueThatItsSolutionSolves() {
        for (GameReview review : REVIEWS) {
            for (CostlyMove costly : review.costliest()) {
                PlayedMove move = review.log().moves().get(costly.index());
                var making = new MoveDrill(move, costly);
                making.finish();
                Drill drill = DrillText.read(DrillWriter.write(making.drill()));

                assertThat(drill.start().queue())
                        .isEqualTo(move.start()
                                .queue()
                                .subList(0, drill.aim().kind() == Aim.Kind.LINES ? 2 : Drill.PIECES_OF_A_MOMENT));
                assertThat(drill.solution().get(0)).isEqualTo(costly.better().place());
                assertThat(Attempt.ofSolution(drill).outcome())
                        .as(DrillWriter.write(drill))
                        .isEqualTo(Attempt.Outcome.SOLVED);
            }
        }
    }

    @Test
    void theQueueOfAMoveIsWhatTheNextMovesPlayed() {
        for (GameReview review :
                REVIEWS.stream().filter(it -> it.log().mode() == Mode.MARATHON).toList()) {
            List<PlayedMove> moves = review.log().moves();
            for (int i = 0; i + 10 < moves.size(); i += 7) {
                List<Piece> played =
                        moves.subList(i, i + 10).stream().map(PlayedMove::place).toList();
                assertThat(Attempt.ofSolution(
                                        new Drill("", Aim.NONE, moves.get(i).start(), List.of()).solvedBy(played))
                                .placed())
                        .hasSize(10);
            }
        }
    }

    @Test
    void theGarbageThatIsMarkedIsWhatLiesOnTheNextField() {
        int rows = 0;
        for (GameReview review :
                REVIEWS.stream().filter(it -> it.log().mode() == Mode.VERSUS).toList()) {
            List<PlayedMove> moves = review.log().moves();
            for (int i = 0; i + 1 < moves.size(); i++) {
                boolean goesOn = moves.get(i + 1).round() == moves.get(i).round();
                int risen = goesOn
                        ? moves.get(i + 1).start().field().height()
                                - after(moves.get(i), moves.get(i).place()).height()
                        : 0;
                assertThat(goesOn ? review.marks().get(i).garbage() : 0).isEqualTo(risen);
                rows += goesOn ? 0 : review.marks().get(i).garbage();
            }
        }
        assertThat(rows).as("rows that ended a round").isPositive();
    }

    @Test
    void aSpinIsMarkedAsMissedOnlyWhereOneWasReady() {
        List<Boolean> ready = REVIEWS.stream()
                .flatMap(review -> IntStream.range(0, review.marks().size())
                        .filter(i -> review.marks().get(i).spinMissed() > 0)
                        .mapToObj(i ->
                                spinLines(review.log().moves().get(i).start().field())
                                        >= review.marks().get(i).spinMissed()))
                .toList();

        assertThat(ready).isNotEmpty().containsOnly(true);
    }

    @Test
    void aSlipInAStrongGameIsAllThatIsNamed() {
        GameReview review = BotGames.review(MoveLog.of(BotGames.withSlip(Mode.ULTRA, Skill.FULL, 2, 20, true, 15_000)));

        assertThat(review.costliest()).extracting(CostlyMove::index).containsExactly(20);
    }

    @Test
    void aPieceThatIsSaidToBlockTheEntryHasEndedTheGame() {
        var movesAfter = new ArrayList<Integer>();
        for (int seed = 0; seed < 10; seed++) {
            var run = new Run(new Setup(Mode.ULTRA, seed, 1));
            while (!run.game().isOver()) {
                run.apply(Command.HARD_DROP);
            }
            MoveLog log = BotGames.review(MoveLog.of(run.replay())).log();
            for (int i = 0; i < log.moves().size(); i++) {
                var aside = new Placement(new Piece(log.moves().get(i).place().shape(), 1, 0, 0), Spin.NONE);
                if (new Drawback(Drawback.Kind.TOPS_OUT, 0, 0).equals(Drawback.of(log, i, aside, Style.ATTACK))) {
                    movesAfter.add(log.moves().size() - 1 - i);
                }
            }
        }
        assertThat(movesAfter).isNotEmpty().containsOnly(0);
    }

    @Test
    void aSprintIsAboutKeysAndPauses() {
        var run = new Run(new Setup(Mode.SPRINT, 1, 1));
        for (int piece = 0; piece < 6; piece++) {
            run.game().tickUntil(run.game().millis() + (piece == 2 ? 3000 : 500));
            if (piece == 4) {
                List.of(Command.LEFT, Command.RIGHT, Command.RIGHT).forEach(run::apply);
            }
            run.apply(Command.HARD_DROP);
        }
        GameReview review = BotGames.review(MoveLog.of(run.replay()));

        assertThat(review.costliest())
                .extracting(CostlyMove::index, CostlyMove::drawback)
                .containsExactly(
                        tuple(2, new Drawback(Drawback.Kind.PAUSE, 3000, 500)),
                        tuple(4, new Drawback(Drawback.Kind.KEYS, 3, 1)));
        assertThat(review.log().moves().get(4).shortest()).containsExactly(Finesse.Stroke.TAP_RIGHT);
    }

    @Test
    void whatWasUndoneIsNoPartOfTheGame() {
        var run = new Run(new Setup(Mode.ZEN, 1, 1));
        List.of(Command.HARD_DROP, Command.HOLD, Command.HARD_DROP, Command.UNDO, Command.LEFT, Command.HARD_DROP)
                .forEach(run::apply);

        List<PlayedMove> moves = BotGames.review(MoveLog.of(run.replay())).log().moves();

        assertThat(moves).hasSize(2).allMatch(move -> move.start().held() == null);
        assertThat(after(moves.get(1), moves.get(1).place())
                        .hasTilesOf(run.game().field()))
                .isTrue();
    }

    @Test
    void ofALongGameTheLastMovesAreKept() {
        var run = new Run(new Setup(Mode.ZEN, 1, 1));
        while (run.game().tally().pieces() < MoveLog.MOST_MOVES + 5) {
            run.game().tickUntil(run.game().millis() + 30);
            run.apply(Command.HARD_DROP);
        }
        MoveLog log = MoveLog.of(run.replay());

        log.finish();

        assertThat(log.moves()).hasSize(MoveLog.MOST_MOVES);
        assertThat(log.dropped()).isEqualTo(5);
    }

    @Test
    void aSprintThatHasToppedOutIsAboutItsStack() {
        var run = new Run(new Setup(Mode.SPRINT, 1, 1));
        while (!run.game().isOver()) {
            run.game().tickUntil(run.game().millis() + 500);
            run.apply(Command.HARD_DROP);
        }
        assertThat(BotGames.review(MoveLog.of(run.replay())).costliest())
                .map(costly -> costly.drawback().weakness())
                .contains(Weakness.HOLES);
    }
}
