package masume.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import masume.publish.PageList;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/**
 * The class files of ours that an entry point can reach, and the strings in them. A class counts as soon as another
 * mentions it in any way, so this is never less than what TeaVM reads.
 */
record UsedCode(SortedMap<String, byte[]> classes, Set<String> strings) {
    static UsedCode from(String main, Path folder) {
        var mentions = new Mentions();
        var classes = new TreeMap<String, byte[]>();
        mentions.map(main.replace('.', '/'));
        while (!mentions.unread.isEmpty()) {
            String name = mentions.unread.remove();
            Path file = folder.resolve(name + ".class");
            if (Files.exists(file)) {
                byte[] content = read(file);
                classes.put(name, content);
                new ClassReader(content).accept(new ClassRemapper(new ClassWriter(0), mentions), 0);
                // TeaVM also reads the annotations of a class's package.
                mentions.map(name.substring(0, name.lastIndexOf('/') + 1) + "package-info");
            }
        }
        if (classes.isEmpty()) {
            throw PageList.mistake("there is no class " + main);
        }
        return new UsedCode(classes, mentions.strings);
    }

    private static byte[] read(Path file) {
        try {
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** ASM shows a remapper every type and constant of a class. This one notes them and changes nothing. */
    private static final class Mentions extends Remapper {
        private final Set<String> seen = new TreeSet<>();
        private final ArrayDeque<String> unread = new ArrayDeque<>();
        private final Set<String> strings = new TreeSet<>();

        Mentions() {
            super(Opcodes.ASM9);
        }

        @Override
        public String map(String type) {
            if (seen.add(type)) {
                unread.add(type);
            }
            return type;
        }

        @Override
        public Object mapValue(Object value) {
            if (value instanceof String text) {
                // javac turns "a" + b + "c" into one string, with this character in the place of b.
                strings.addAll(List.of(text.split("\u0001", -1)));
            }
            return super.mapValue(value);
        }
    }
}
