package masume.mines.presenter.table;

import masume.core.TextInput;
import masume.mines.solver.Hint;
import masume.mines.solver.OpenNumber;
import masume.mines.solver.hint.Idea;
import masume.page.message.Message;

/** Chooses the text that explains a hint. In each, 0 to 3 are its own figures and 4 is the count of its cells. */
public final class HintWording {
    private HintWording() {}

    /** The hint must be for a position that is not {@linkplain Hint.Impossible impossible}. */
    public static Message of(Hint hint) {
        if (hint instanceof Hint.WrongFlag) {
            return withFigure("mines.hint.wrong-flag", hint, 0);
        } else if (hint instanceof Hint.Satisfied satisfied) {
            return withNumber(
                    satisfied.number().value() == 0 ? "mines.hint.blank" : "mines.hint.satisfied",
                    hint,
                    satisfied.number());
        } else if (hint instanceof Hint.Crowded crowded) {
            return withNumber("mines.hint.crowded", hint, crowded.number());
        } else if (hint instanceof Hint.AllFound) {
            return withFigure("mines.hint.all-found", hint, 0);
        } else if (hint instanceof Hint.AllMines) {
            return withFigure("mines.hint.all-mines", hint, hint.cells().size());
        } else if (hint instanceof Hint.Contained contained) {
            return withPair("mines.hint.contained", hint, contained.inner(), contained.outer());
        } else if (hint instanceof Hint.Overflowing overflowing) {
            return withPair("mines.hint.overflowing", hint, overflowing.larger(), overflowing.smaller());
        } else if (hint instanceof Hint.Combined combined) {
            String key = combined.mine() ? "mines.hint.combined-mine" : "mines.hint.combined-safe";
            return withFigure(key, hint, combined.numbers().size());
        } else if (hint instanceof Hint.Counted counted) {
            return withFigure(keyOf(counted), hint, counted.minesLeft());
        } else if (hint instanceof Hint.Guess guess) {
            return withFigure(guess.toss() ? "mines.hint.toss" : "mines.hint.guess", hint, guess.percentSafe());
        } else if (hint instanceof Hint.TooHard) {
            return withFigure("mines.hint.too-hard", hint, 0);
        }
        throw new IllegalArgumentException("An impossible position has no hint");
    }

    public static Message ofNudge(Hint hint) {
        if (hint instanceof Hint.WrongFlag) {
            return Message.of("mines.nudge.wrong-flag");
        } else if (hint instanceof Hint.TooHard) {
            return of(hint);
        } else if (hint instanceof Hint.Counted counted && counted.minesLeft() < 0) {
            return Message.of("mines.nudge.all");
        } else if (hint.numbers().isEmpty()) {
            return Message.of(hint instanceof Hint.Guess ? "mines.nudge.guess" : "mines.nudge.count");
        }
        return Message.of("mines.nudge.numbers", hint.numbers().size());
    }

    public static Message nameOf(Idea idea) {
        return Message.of("mines.idea." + TextInput.keyword(idea));
    }

    /** What a link to its lesson says. */
    public static Message lessonOf(Idea idea) {
        return Message.of("mines.lesson", nameOf(idea));
    }

    private static String keyOf(Hint.Counted counted) {
        if (counted.minesLeft() < 0) {
            return counted.mine() ? "mines.hint.distant-mine" : "mines.hint.distant-safe";
        }
        return counted.mine() ? "mines.hint.counted-mine" : "mines.hint.counted-safe";
    }

    private static Message withFigure(String key, Hint hint, int figure) {
        return Message.of(key, figure, 0, 0, 0, hint.cells().size());
    }

    private static Message withNumber(String key, Hint hint, OpenNumber number) {
        return Message.of(
                key, number.value(), number.lacking(), 0, 0, hint.cells().size());
    }

    private static Message withPair(String key, Hint hint, OpenNumber first, OpenNumber second) {
        return Message.of(
                key,
                first.value(),
                second.value(),
                first.lacking(),
                second.lacking(),
                hint.cells().size());
    }
}
