package masume.mines;

/** What a move does depends on the state that the game is in. Each state answers with the next one. */
public enum State {
    INIT {
        @Override
        State apply(Move move, Minefield field, LayoutSource source) {
            if (move.kind() != Move.Kind.OPEN) {
                return INIT;
            }
            field.lay(source.lay(move.cell()));
            return PLAY.apply(move, field, source);
        }
    },
    PLAY {
        @Override
        State apply(Move move, Minefield field, LayoutSource source) {
            switch (move.kind()) {
                case OPEN -> field.open(move.cell());
                case CHORD -> field.chord(move.cell());
                case FLAG -> field.cycleMark(move.cell(), false);
                case FLAG_OR_QUESTION -> field.cycleMark(move.cell(), true);
            }
            return field.hasExploded() ? LOSE : field.isCleared() ? WIN : PLAY;
        }
    },
    WIN,
    LOSE;

    State apply(Move move, Minefield field, LayoutSource source) {
        return this;
    }

    public boolean isOver() {
        return this == WIN || this == LOSE;
    }
}
