package masume.endless.protocol;

import masume.core.TextInput;

/** What a client can say. */
public sealed interface Request {
    int VERSION = 1;

    /** Goes up when messages are added. A welcome names it, and a page plays on no server that has a lower one. */
    int REVISION = 3;

    int LONGEST = 512;

    String encode();

    /** With an empty secret, the player is a new one. */
    record Join(String board, String secret) implements Request {
        @Override
        public String encode() {
            return Fields.join("join", VERSION, board, secret);
        }
    }

    record Watch(Place block) implements Request {
        @Override
        public String encode() {
            return Fields.join("watch", block);
        }
    }

    record Leave(Place block) implements Request {
        @Override
        public String encode() {
            return Fields.join("leave", block);
        }
    }

    record Click(Kind kind, Place block, int cell) implements Request {
        public enum Kind {
            OPEN,
            MARK,
            CHORD
        }

        @Override
        public String encode() {
            return Fields.join("click", TextInput.keyword(kind), block, cell);
        }
    }

    record Rename(String name) implements Request {
        @Override
        public String encode() {
            return Fields.join("name", name);
        }
    }

    /** Asks for a square of minimap tiles. */
    record Minimap(Place topLeft) implements Request {
        @Override
        public String encode() {
            return Fields.join("charts", topLeft);
        }
    }

    /** Says which cell is in the middle of one's view, and asks where the others are. */
    record People(Place cell) implements Request {
        @Override
        public String encode() {
            return Fields.join("people", cell);
        }
    }

    record Ping(Place cell) implements Request {
        @Override
        public String encode() {
            return Fields.join("ping", cell);
        }
    }

    record Create(BoardRules rules) implements Request {
        @Override
        public String encode() {
            return Fields.join("create", rules);
        }
    }

    /** Deletes a board of one's own, or takes another's off one's list. */
    record Delete(String board) implements Request {
        @Override
        public String encode() {
            return Fields.join("delete", board);
        }
    }

    /** The requests that are a single word. */
    enum Word implements Request {
        RANKING,
        BOARDS,
        RESET,
        FORGET;

        @Override
        public String encode() {
            return TextInput.keyword(this);
        }
    }

    static Request decode(String line) {
        if (line.length() > LONGEST) {
            throw ErrorCode.TOO_LARGE.refusal();
        }
        var in = new Fields(line);
        String type = in.text();
        if (type.equals("join") && in.number() != VERSION) {
            throw ErrorCode.VERSION.refusal();
        }
        Request request = switch (type) {
            case "join" -> new Join(Names.board(in.text()), Names.code(in.text()));
            case "watch" -> new Watch(in.place());
            case "leave" -> new Leave(in.place());
            case "click" -> new Click(Fields.constant(in.text(), Click.Kind.values()), in.place(), in.number());
            case "name" -> new Rename(Names.nickname(in.text()));
            case "charts" -> new Minimap(in.place());
            case "people" -> new People(in.place());
            case "ping" -> new Ping(in.place());
            case "create" -> new Create(in.rules());
            case "delete" -> new Delete(Names.board(in.text()));
            default -> Fields.constant(type, Word.values());
        };
        in.end();
        return request;
    }
}
