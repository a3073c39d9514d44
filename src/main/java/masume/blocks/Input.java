package masume.blocks;

/** All that can act on a game besides time. An input that needs more than a name is a record that carries it. */
public sealed interface Input permits Command, Input.Repeat {
    /** A held key acts again. It moves as the key does, but is not another key press. */
    record Repeat(Command held) implements Input {
        public static final Repeat LEFT = new Repeat(Command.LEFT);
        public static final Repeat RIGHT = new Repeat(Command.RIGHT);
        public static final Repeat SOFT_DROP = new Repeat(Command.SOFT_DROP);

        @Override
        public Command command() {
            return held;
        }
    }

    /** What the input asks of the piece. */
    Command command();
}
