package masume.publish.works;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import masume.blocks.drill.Aim;
import masume.blocks.drill.Attempt;
import masume.blocks.drill.Drill;
import masume.blocks.drill.Fumen;
import masume.core.Bilingual;
import masume.core.Refusal;
import masume.core.TextInput;
import masume.embed.presenter.WorkKind;
import masume.mines.puzzle.Judge;
import masume.mines.puzzle.PuzzleText;
import masume.page.message.Language;
import masume.page.message.Message;

/** Reads one work in both languages. A mistake throws, and names the file and the line. */
public record WorkFile(String shownName, WorkKind kind, String words, Language errors) {
    /** Notepad adds its own ending. */
    private static final Pattern NAME = Pattern.compile("(?i)(.*)\\.(drill|puzzle|film)(\\.txt)?");

    private static final Pattern LINE = Pattern.compile("Line (\\d+): (.*)", Pattern.DOTALL);

    private record Reading(String title, String about, String text) {}

    /** Given the file's name, perhaps after its folders. */
    public static WorkFile named(String shownName, Language errors) {
        Matcher name = NAME.matcher(shownName.replaceAll(".*/", ""));
        if (!name.matches()) {
            throw new IllegalArgumentException(shownName + ": A work's name ends in .drill, .puzzle or .film.");
        }
        WorkKind kind = switch (TextInput.keyword(name.group(2))) {
            case "drill" -> WorkKind.DRILL;
            case "puzzle" -> WorkKind.LEARN;
            default -> WorkKind.FILM;
        };
        return new WorkFile(shownName, kind, name.group(1), errors);
    }

    /** One that is to be played, and not only drawn, must have an answer or a solution that works. */
    public ListedWork read(Path file, boolean played) throws IOException {
        String text = HostFiles.text(file, shownName);
        FileName name = FileName.of(words);
        Reading ja = read(new WorkLines(text, "ja"), played);
        Reading en = read(new WorkLines(text, "en"), played);
        return new ListedWork(
                kind,
                name.address(),
                new Bilingual(ja.title(), en.title()).completed().map(title -> title.isEmpty() ? name.words() : title),
                new Bilingual(ja.about(), en.about()),
                new Bilingual(ja.text(), en.text()));
    }

    private Reading read(WorkLines lines, boolean played) {
        String about = lines.take("about");
        // A puzzle's own words are its question, which need not be its title.
        String title = kind == WorkKind.LEARN ? lines.take("title") : "";
        try {
            String own = kind.figureOf(lines.text()).title();
            if (played) {
                checkPlay(lines);
            }
            if (own.isEmpty() && kind != WorkKind.LEARN && played) {
                // So that it has its page's name in play too.
                String name = FileName.of(words).words();
                return new Reading(name, about, "title: " + name + "\n" + lines.packed());
            }
            return new Reading(title.isEmpty() ? own : title, about, lines.packed());
        } catch (Refusal cause) {
            String why = errors.say(Message.why(cause));
            Matcher placed = LINE.matcher(why);
            throw placed.matches()
                    ? mistake(Integer.parseInt(placed.group(1)), placed.group(2))
                    : mistake(lines.firstPlain(), why);
        }
    }

    private void checkPlay(WorkLines lines) {
        if (kind == WorkKind.DRILL) {
            Drill drill = Fumen.readEither(lines.text());
            Attempt shown = Attempt.ofSolution(drill);
            boolean works = drill.aim().kind() == Aim.Kind.NONE
                    ? lines.find("solution") == 0
                            || shown.turn() == drill.solution().size()
                    : shown.outcome() == Attempt.Outcome.SOLVED
                            || (drill.solution().isEmpty() && drill.hasGoal());
            if (!works) {
                throw mistake(
                        placeOf(lines, "solution"),
                        errors.say(drill.solution().isEmpty() ? "drill.no-shape-yet" : "drill.status.fails"));
            }
        } else if (kind == WorkKind.LEARN) {
            var judge = new Judge(PuzzleText.read(lines.text()));
            judge.finish();
            judge.check();
            if (judge.answers() == 0) {
                throw mistake(placeOf(lines, "ask"), errors.say("learn.status.none"));
            }
        }
    }

    private static int placeOf(WorkLines lines, String key) {
        return lines.find(key) > 0 ? lines.find(key) : lines.firstPlain();
    }

    private IllegalArgumentException mistake(int line, String why) {
        return new IllegalArgumentException(shownName + ", line " + line + ": " + why);
    }
}
