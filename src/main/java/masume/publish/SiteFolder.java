package masume.publish;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;

/** Writes a site's files into a folder that may hold other things. A list of them lies there too, and only what that names is ever replaced or deleted. */
public final class SiteFolder {
    static final String LIST = "masume-files.txt";

    private SiteFolder() {}

    /** With pages that connect to the server from which they came, and a gzipped copy of each file that packs. */
    public static void writeForServer(Path folder, Kit kit, Host host) throws IOException {
        var served = new TreeMap<String, Supplier<byte[]>>();
        new Site(kit, host.servedByOwnServer()).files().forEach((path, content) -> {
            served.put(path, content);
            if (!path.endsWith(".png")) {
                served.put(path + ".gz", () -> gzip(content.get()));
            }
        });
        write(folder, served);
    }

    /** Each file is made only now, so that a large site need not fit in memory. */
    public static void write(Path folder, Map<String, Supplier<byte[]>> files) throws IOException {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IOException(folder + " is a file, and not a folder.");
        }
        Path top = Files.createDirectories(folder).toRealPath();
        Path list = top.resolve(LIST);
        var own = new TreeSet<String>(Files.exists(list) ? Files.readAllLines(list) : List.of());
        // Whoever has changed the list, it leads nowhere outside the folder.
        own.removeIf(path -> Stream.of(path.split("[/\\\\]", -1)).anyMatch(step -> step.matches("\\.{0,2}")));
        refuseToOverwrite(folder, top, files.keySet(), own);

        // Listed first, so that a run that is cut off leaves nothing that the next would take for someone else's.
        own.addAll(files.keySet());
        writeList(list, own);
        for (String path : own) {
            if (!files.containsKey(path)) {
                delete(top, fileAt(top, path));
            }
        }
        try {
            List.copyOf(files.entrySet()).parallelStream()
                    .forEach(file ->
                            write(fileAt(top, file.getKey()), file.getValue().get()));
        } catch (UncheckedIOException e) {
            throw new IOException("Cannot write " + e.getCause(), e);
        }
        writeList(list, new TreeSet<>(files.keySet()));
    }

    private static void refuseToOverwrite(Path folder, Path top, Set<String> paths, Set<String> own)
            throws IOException {
        List<String> foreign = paths.stream()
                .filter(path -> !own.contains(path) && Files.exists(fileAt(top, path), LinkOption.NOFOLLOW_LINKS))
                .toList();
        if (!foreign.isEmpty()) {
            throw new IOException(
                    "Nothing was written: %s already has %s, which this command did not write. Choose another folder, or empty this one."
                            .formatted(
                                    folder,
                                    foreign.get(0)
                                            + (foreign.size() > 1 ? " and " + (foreign.size() - 1) + " more" : "")));
        }
    }

    private static void writeList(Path list, Set<String> paths) throws IOException {
        Files.writeString(list, String.join("\n", paths) + "\n");
    }

    /** By its URI, which can name a Japanese file even where the system's locale is ASCII. */
    private static Path fileAt(Path top, String path) {
        return Path.of(URI.create(top.toUri() + Markup.url(path)));
    }

    private static void write(Path file, byte[] content) {
        try {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With the folders that this leaves empty. */
    private static void delete(Path top, Path file) throws IOException {
        try {
            for (Path path = file;
                    !path.equals(top) && !Files.isSymbolicLink(path);
                    path = requireNonNull(path.getParent())) {
                Files.deleteIfExists(path);
            }
        } catch (DirectoryNotEmptyException inUse) {
            // Whatever is left in it stays.
        }
    }

    public static byte[] gzip(byte[] content) {
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
