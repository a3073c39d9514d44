package masume.mines.solver.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import masume.core.Rng;
import masume.mines.Games;
import masume.mines.Grid;
import masume.mines.Level;
import masume.mines.MinesGame;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.Puzzle;
import masume.mines.solver.Hint;
import masume.mines.solver.Position;
import masume.mines.solver.hint.Hinter;
import masume.mines.solver.hint.Idea;
import masume.testing.Fixtures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class IdeasTest {
    /** With a slash between the rows. Its flags are facts, and it has no total. */
    private static Position posed(String rows) {
        var grid = new Grid(rows.indexOf('/'), rows.split("/").length);
        return Position.posed(grid, rows.replace("/", ""), Position.UNKNOWN_TOTAL, true);
    }

    private static Hinter hinter(Position position) {
        var hinter = new Hinter(position, position.grid().cell(0, 0));
        hinter.finish();
        return hinter;
    }

    @ParameterizedTest
    @CsvSource({
        "?1/11, NUMBER",
        "F1?/11?, SATISFIED",
        "?????/11111, ONE_ONE",
        "?1/?1/?1/?1/?1, ONE_ONE",
        "??????/?2123?/?1001?/?1001?, ONE_ONE",
        "?????/12221, ONE_TWO",
        "???????/1212121, ONE_TWO_ONE",
        "????/1221, ONE_TWO_TWO_ONE",
        "?????/22211/1F100, REDUCED_ONE_ONE",
        "?????/23221/F1000, REDUCED_ONE_TWO",
        "???/232/1F1, REDUCED_ROW",
        "????/11??/????, CORNER_ONE_ONE",
        "????/?14?/????, ANY_PAIR",
        "????/?31?/?1??/????, SEVERAL"
    })
    void aHintIsNamedByItsPattern(String rows, Idea idea) {
        assertThat(hinter(posed(rows)).idea()).isEqualTo(idea);
    }

    @ParameterizedTest
    @EnumSource(Idea.class)
    void everyExerciseIsFreshAndItsSimplestStepIsItsIdea(Idea idea) {
        var seen = new HashSet<Position>();
        for (int seed = 0; seed < 20; seed++) {
            var exercise = new Exercise(idea, new Rng(seed));
            exercise.finish();
            Position position = exercise.position();
            seen.add(position);
            Hinter hinter = hinter(position);
            var judge = new Judge(Puzzle.of(position, idea));
            judge.finish();
            judge.check();

            assertThat(judge.answers()).as("%s", position).isPositive();
            assertThat(judge.doubtsFlags()).isFalse();
            assertThat(hinter.idea()).as("%s", position).isEqualTo(idea);
        }
        assertThat(seen).hasSizeGreaterThan(15);
    }

    @Test
    void aPositionThatAnotherIdeaAlsoOpensMeetsNoDemand() {
        assertThat(IdeaCheck.isMet(Idea.ONE_TWO_ONE, posed("???????/???????/1212121")))
                .isTrue();
        assertThat(IdeaCheck.isMet(Idea.ONE_TWO_ONE, posed("?????/?????/11211")))
                .as("1-1 at both ends")
                .isFalse();
        assertThat(IdeaCheck.isMet(Idea.ONE_TWO, posed("???????/???????/1212121")))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"EASY, EXPERT", "MEDIUM, EXPERT", "HARD, EXPERT", "EASY, BEGINNER", "MEDIUM, BEGINNER", "HARD, BEGINNER"
    })
    void aBoardNeedsItsDifficultyAndNoMore(Difficulty difficulty, Level level) {
        for (int seed = 0; seed < 10; seed++) {
            int first = level.size().grid().cell(seed % 9, 4);
            var generator = new NoGuess(level.size(), first, difficulty, new Rng(seed));
            generator.finish();
            var game = new MinesGame(generator.layout());
            Games.move(game, Move.Kind.OPEN, first);
            int mostNumbers = 0;
            while (game.state() == State.PLAY) {
                Hint hint = Games.hint(game);
                assertThat(hint.verdict()).isIn(Hint.Verdict.SAFE, Hint.Verdict.MINE);
                mostNumbers = Math.max(
                        mostNumbers,
                        hint instanceof Hint.Counted ? 3 : hint.numbers().size());
                Games.follow(game, hint);
            }

            assertThat(game.state()).isEqualTo(State.WIN);
            assertThat(Math.max(1, Math.min(3, mostNumbers))).isEqualTo(difficulty.ordinal());
        }
    }

    @Test
    void withNoDifficultyASeedDealsWhatItAlwaysHas() {
        assertThat(Fixtures.table("no-guess-1.tsv")).hasSize(12).allSatisfy(row -> {
            int first = Integer.parseInt(row[2]);
            var generator = new NoGuess(Size.named(row[0]), first, Difficulty.ANY, new Rng(Integer.parseInt(row[1])));
            generator.finish();
            assertThat(Round.fixed(generator.layout(), first).encode(0)).isEqualTo(row[3]);
        });
    }
}
