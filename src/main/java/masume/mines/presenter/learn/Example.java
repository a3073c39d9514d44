package masume.mines.presenter.learn;

import masume.core.TextInput;
import masume.drawing.Drawing;
import masume.mines.presenter.figure.PositionDrawing;
import masume.mines.puzzle.PuzzleText;
import masume.page.editor.Editor;
import masume.page.message.Message;

/** The puzzles on the menu, with each thing that can be asked among them. */
public enum Example {
    ONE_TWO_ONE("""
        mines: 2
        ? ? ? ? ?
        1 1 2 1 1
        0 0 0 0 0"""),
    WALL("""
        ask: mine
        ? ? ? ? ? ?
        ? 1 2 2 1 ?
        ? 1 0 0 1 ?
        ? 1 0 0 1 ?"""),
    EVERYTHING("""
        ask: all
        ? ? ? ? ? ?
        1 2 3 F 2 1
        0 0 1 1 1 0"""),
    COUNTING("""
        mines: 2
        ? ? ? ? ? ? ?
        ? 1 ? ? ? 1 ?"""),
    GUESS("""
        ask: guess
        mines: 4
        ? ? ? ? ? ?
        ? 1 ? 2 ? ?
        ? ? ? ? ? ?""");

    private final String position;

    Example(String position) {
        this.position = position;
    }

    public Message title() {
        return Message.of("learn.example." + TextInput.keyword(this));
    }

    public Drawing picture() {
        return PositionDrawing.of(PuzzleText.read(position));
    }

    String position() {
        return position;
    }

    String text(Editor.View language) {
        return language.inWords(Message.of("learn.asks." + TextInput.keyword(this))) + "\n" + position;
    }
}
