package masume.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import masume.blocks.Game;
import masume.blocks.Goal;
import masume.blocks.Mode;
import masume.blocks.Setup;
import masume.blocks.bot.Skill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.play.Players;
import masume.blocks.play.Replay;
import masume.blocks.play.Run;
import masume.blocks.review.BotGames;
import masume.blocks.review.CostlyMove;
import masume.blocks.review.MoveLog;
import masume.blocks.solver.DailyDrill;
import masume.blocks.solver.QueueDealer;
import masume.blocks.solver.Setups;
import masume.blocks.solver.SpinDealer;
import masume.blocks.versus.MatchReplay;
import masume.blocks.versus.Matches;
import masume.blocks.versus.Side;
import masume.core.Backups;
import masume.core.ByteReader;
import masume.core.ByteWriter;
import masume.core.Day;
import masume.core.Envelope;
import masume.core.Refusal;
import masume.core.Results;
import masume.core.Rng;
import masume.core.TextInput;
import masume.endless.Block;
import masume.endless.Board;
import masume.endless.Mines;
import masume.endless.Terrain;
import masume.endless.protocol.Reply;
import masume.endless.protocol.Request;
import masume.film.Film;
import masume.film.script.PackedScript;
import masume.mines.Games;
import masume.mines.Layout;
import masume.mines.Level;
import masume.mines.Move;
import masume.mines.Round;
import masume.mines.Size;
import masume.mines.State;
import masume.mines.files.BoardFiles;
import masume.mines.files.BoardWriter;
import masume.mines.files.Imported;
import masume.mines.files.Imports;
import masume.mines.solver.generate.DailyPosition;
import masume.mines.solver.generate.Difficulty;
import masume.mines.solver.generate.NoGuess;
import masume.testing.Mutations;

/** Questions to the rules whose answers must be the same on the JVM, in Wasm and in JavaScript. */
public final class Probe {
    private Probe() {}

    /** The samples are stored things of any kind, a line each. */
    public static String answer(String question, String samples) {
        var answer = new StringBuilder();
        switch (question) {
            case "seeds" -> seeds(answer);
            case "texts" -> texts(answer);
            case "recorded" ->
                TextInput.lines(samples)
                        .forEach(sample -> answer.append(parse(sample, sample, Goal.LONGEST_MILLIS))
                                .append('\n'));
            default -> fuzz(TextInput.lines(samples), answer);
        }
        return answer.toString();
    }

    private static void seeds(StringBuilder answer) {
        dailies(answer);
        for (int seed : new int[] {0, -1, Integer.MIN_VALUE, Rng.seedOf("マス目😀"), new Day(22_000).seed()}) {
            for (Mode mode : Mode.games()) {
                Game game = new Run(new Setup(mode, seed, 1)).game();
                for (int i = 0; i < 50; i++) {
                    answer.append(game.upcoming(i).name()).append(game.field().row(i));
                }
            }
            var generator = new NoGuess(Level.EXPERT.size(), 100, new Rng(seed));
            generator.finish();
            answer.append(BoardWriter.toText(generator.layout()));
            guesses(seed, answer);
            coach(seed, answer);
            answer.append(MatchReplay.encode(
                    Matches.play(
                            seed, Matches.bot(Skill.BEGINNER), Matches.bot(seed == 0 ? Skill.FULL : Skill.REGULAR)),
                    1,
                    Side.FIRST));
            answer.append(BoardWriter.toText(Layout.random(Level.EXPERT.size(), 100, false, new Rng(seed))));
            for (int x = -1_000_000_000; x < 1_000_000_000; x += 9_999_991) {
                int chance = new Terrain(seed, 0).chance(x, -x / 3);
                answer.append(chance).append(Mines.seeded(seed).isMine(x, -x / 3, chance));
            }
        }
        var film = new Film();
        for (int number = 0; number < film.frameCount(); number++) {
            answer.append(film.still(number).text())
                    .append(film.still(number).start())
                    .append('\n');
        }
    }

    private static void dailies(StringBuilder answer) {
        for (int day = 22_000; day < 22_000 + Day.WEEK; day++) {
            var position = new DailyPosition(new Day(day));
            position.finish();
            var drill = new DailyDrill(new Day(day));
            drill.finish();
            answer.append(position.position().picture()).append(DrillWriter.write(drill.drill()));
        }
    }

    private static void coach(int seed, StringBuilder answer) {
        answer.append(DrillWriter.write(Setups.deal(new SpinDealer(SpinDealer.GRADES, seed))));
        answer.append(DrillWriter.write(
                Setups.deal(new QueueDealer(Setups.drill("goal: pc/" + Setups.RATES.get(0)), seed))));
        for (CostlyMove costly : BotGames.review(MoveLog.of(BotGames.clean(Mode.DIG, Skill.BEGINNER, seed, 10_000)))
                .costliest()) {
            answer.append(costly.index()).append(' ').append(costly.cost());
        }
    }

    /** The solver counts in doubles, whose logarithms each engine may round in its own way. */
    private static void guesses(int seed, StringBuilder answer) {
        var hard = new NoGuess(Level.INTERMEDIATE.size(), 100, Difficulty.HARD, new Rng(seed));
        hard.finish();
        answer.append(BoardWriter.toText(hard.layout()));
        var game = Games.random(new Size(10, 8, 16), false, seed);
        Games.move(game, Move.Kind.OPEN, 0, 0);
        while (game.state() == State.PLAY) {
            Games.follow(game, Games.hint(game));
        }
        answer.append(Games.picture(game));
    }

    /** TeaVM's UTF-8, Base64 and CRC-32, with characters of each width across the edges of its buffers. */
    private static void texts(StringBuilder answer) {
        var rng = new Rng(1);
        var envelope = new Envelope("x", 1);
        String[] characters = {"a", "é", "マ", "😀"};
        for (int length = 0; length < 1200; length += 1 + length / 200) {
            var text = new StringBuilder();
            for (int i = 0; i < length; i++) {
                text.append(characters[rng.below(characters.length)]);
            }
            String wrapped = envelope.wrap(new ByteWriter().text(text.toString()));
            answer.append(wrapped.hashCode())
                    .append(envelope.open(wrapped, ByteReader::text))
                    .append('\n');
        }
    }

    private static void fuzz(List<String> samples, StringBuilder answer) {
        var rng = new Rng(1);
        for (String sample : samples) {
            boolean wrapped = sample.indexOf("1.") > 0 && sample.indexOf('\t') < 0 && sample.charAt(1) != ' ';
            for (int i = 0; i < 150; i++) {
                try {
                    answer.append(parse(
                            sample,
                            wrapped && i % 3 > 0 ? Mutations.rewrapped(sample, rng) : Mutations.of(sample, rng),
                            200_000));
                } catch (Refusal refusal) {
                    answer.append(refusal.key());
                }
                answer.append('\n');
            }
        }
    }

    /** Reads a text with the parser that its undamaged sample is meant for, and sums up what came out. */
    private static Object parse(String sample, String text, int replayMillis) {
        switch (sample.substring(0, 2)) {
            case "b1" -> {
                Replay replay = Replay.decode(text);
                if (replay.millis() > replayMillis) {
                    return replay.encode();
                }
                Run run = Players.endOf(replay);
                return run.game().tally().score() + " " + run.game().field().row(0) + " "
                        + run.technique().faults() + " " + run.replay().encode();
            }
            case "v1" -> {
                return Matches.summary(Matches.replayed(text));
            }
            case "m1" -> {
                Round round = Round.decode(text);
                return round.game().state().name()
                        + round.game().field().solvedThreeBv()
                        + round.encode(round.millis());
            }
            case "w1" -> {
                return Board.decode(text).encode();
            }
            case "k1" -> {
                return Block.decode(text, 32).encode().hashCode();
            }
            case "f1" -> {
                return comparable(PackedScript.unpack(text), text.equals(sample));
            }
            case "ma" -> {
                return comparable(Backups.encode(Backups.decode(text)), text.equals(sample));
            }
            default -> {
                return parsePlain(sample.charAt(0), text.substring(Math.min(2, text.length())));
            }
        }
    }

    /** TeaVM and the JDK replace bytes that are not UTF-8 in different ways, so damaged text need only be read by both. */
    private static Object comparable(String read, boolean undamaged) {
        return undamaged ? read.hashCode() : "read";
    }

    private static Object parsePlain(char kind, String text) {
        return switch (kind) {
            case '>' -> Request.decode(text).encode().hashCode();
            case '<' ->
                Reply.decode(text) == null ? "" : Reply.decode(text).encode().hashCode();
            case 'g' -> BoardWriter.toText(BoardFiles.readText(text.replace('/', '\n')));
            case 'f' ->
                imported(
                                ByteReader.ofBase64(text).rest(),
                                new String(ByteReader.ofBase64(text).rest(), UTF_8))
                        .content();
            case 't' -> imported(new byte[0], text.replace("\\n", "\n")).content();
            case 'P' -> Works.plain("puzzle", text.replace("\\n", "\n")).hashCode();
            case 'D' -> Works.plain("drill", text.replace("\\n", "\n")).hashCode();
            case 'S' -> Works.plain("script", text.replace("\\n", "\n")).hashCode();
            case 'r' -> Results.decode(text.replace('/', '\n')).encode();
            default -> TextInput.integer(text);
        };
    }

    private static Imported imported(byte[] file, String text) {
        var reader = new Imports(file, text);
        reader.finish();
        return reader.imported();
    }
}
