package masume.probe;

import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.DrillWriter;
import masume.blocks.drill.Fumen;
import masume.film.Film;
import masume.film.script.PackedScript;
import masume.film.script.Script;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;

/** Reads an author's text, puts it to use as its page would, and gives it back in its plainest form. */
public final class Works {
    private Works() {}

    /** The kind is puzzle, drill, script or packed. A film comes back as its frames. */
    public static String plain(String kind, String text) {
        return switch (kind) {
            case "puzzle" -> puzzle(text);
            case "drill" -> drill(text);
            default ->
                frames(Script.read(kind.equals("packed") ? PackedScript.unpack(text) : text)
                        .film());
        };
    }

    private static String puzzle(String text) {
        var judge = new Judge(PuzzleText.read(text));
        judge.finish();
        judge.check();
        return PuzzleText.write(judge.puzzle());
    }

    private static String drill(String text) {
        Drill drill = Fumen.readEither(text);
        Attempt.ofSolution(drill);
        return DrillWriter.write(drill);
    }

    private static String frames(Film film) {
        var frames = new StringBuilder();
        for (int number = 0; number < film.frameCount(); number++) {
            frames.append(number == 0 ? "" : "\n").append(film.still(number).text());
        }
        return frames.toString();
    }
}
