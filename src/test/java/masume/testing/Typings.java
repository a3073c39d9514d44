package masume.testing;

import java.util.List;

/** The ways in which one text reaches us from editors, keyboards and blog engines. */
public final class Typings {
    private Typings() {}

    public static List<String> of(String text) {
        String wide = text.codePoints()
                .map(point -> point == ' ' ? 0x3000 : point > ' ' && point <= '~' ? point + '！' - '!' : point)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
        return List.of(
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                text.replace("\n", " \n\n"),
                text.indent(4),
                "\t" + text.replace("\n", "\n\u3000\u00a0"),
                "\ufeff" + text,
                "```text\n" + text + "\n```\n",
                "~~~\n" + text + "\n~~~",
                "Version: 1\n" + text,
                wide);
    }
}
