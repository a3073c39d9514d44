package masume.blocks.reach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import masume.blocks.Field;
import masume.blocks.GameEvent;
import masume.blocks.Games;
import masume.blocks.Mode;
import masume.blocks.Piece;
import masume.blocks.Routes;
import masume.blocks.Shape;
import masume.blocks.Spin;
import masume.blocks.Start;
import masume.blocks.Tile;
import masume.blocks.bot.Keying;
import masume.blocks.play.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReachTest {
    private static Map<String, Spin> found(Field field, Piece start, boolean sinks) {
        var found = new TreeMap<String, Spin>();
        new Reach(sinks, true)
                .find(
                        Stack.of(field),
                        start,
                        (turns, x, y, spin) -> assertThat(
                                        found.put(nameOf(new Piece(start.shape(), turns, x, y)), spin))
                                .as("found twice")
                                .isNull());
        return found;
    }

    private static String nameOf(Piece piece) {
        return piece.form().cells() + " at " + piece.x() + "," + piece.y();
    }

    @ParameterizedTest
    @CsvSource({"O, 9", "I, 17", "S, 17", "T, 34", "L, 34"})
    void anEmptyFieldHasSoManyPlaces(Shape shape, int count) {
        assertThat(found(new Field(), Piece.entering(shape, 20), false)).hasSize(count);
    }

    @Test
    void aTripleSpinUnderARoofIsFound() {
        Field field = Games.gameWith(Mode.DRILL, """
        ##........
        #.........
        #.########
        #..#######
        #.########""").field();
        assertThat(found(field, Piece.entering(Shape.T, 20), false))
                .containsEntry(nameOf(new Piece(Shape.T, 1, 1, 0)), Spin.FULL);
    }

    /** The routes are searched one piece at a time, by the game's own rules. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onRaggedFieldsItFindsJustWhatKeysCanReach(boolean sinks) {
        var random = new Random(1);
        var spins = new HashSet<Spin>();
        for (int i = 0; i < 70; i++) {
            var field = new Field();
            for (int cell = 0; cell < 70; cell++) {
                field = random.nextInt(5) < 2 ? field.with(cell % 10, cell / 10, Tile.GARBAGE) : field;
            }
            Piece start = Piece.entering(i % 2 == 0 ? Shape.T : Shape.values()[i % 7], 20);
            Map<String, Spin> found = found(field, start, sinks);
            assertThat(found).isEqualTo(byRoutes(field, start, sinks));
            spins.addAll(found.values());
        }
        assertThat(spins).containsExactlyInAnyOrder(Spin.values());
    }

    private static Map<String, Spin> byRoutes(Field field, Piece start, boolean sinks) {
        var places = new TreeMap<String, Spin>();
        for (int cell = 0; cell < 4 * 80; cell++) {
            var place = new Piece(start.shape(), cell / 80, cell % 10, cell % 80 / 10);
            List<Routes.Step> route = field.fits(place) && field.isResting(place)
                    ? Routes.between(start, place, start.shape() == Shape.T ? Spin.FULL : Spin.NONE, field, sinks)
                    : null;
            if (route != null) {
                places.put(nameOf(place), spinAfter(route, field, start, sinks));
            }
        }
        return places;
    }

    private static Spin spinAfter(List<Routes.Step> route, Field field, Piece start, boolean sinks) {
        var locks = new ArrayList<GameEvent.Locked>();
        var run = new Run(new Start(field, new ArrayList<>(List.of(start.shape(), Shape.O)), null), 1);
        run.listen(event -> locks.addAll(event instanceof GameEvent.Locked lock ? List.of(lock) : List.of()));
        Keying.keysFor(route, run.game().piece(), field).forEach(run::apply);
        assertThat(nameOf(locks.get(0).piece()))
                .as("sinks: " + sinks)
                .isEqualTo(nameOf(route.get(route.size() - 1).piece()));
        return locks.get(0).spin();
    }
}
