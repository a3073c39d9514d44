package masume.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.zip.GZIPOutputStream;

/** Writes a site's files into a folder that may hold other things. A list of them with their hashes lies there too, and only a file that matches that is ever replaced or deleted. */
public final class SiteFolder {
    static final String LIST = "masume-files.txt";

    private static final String UNFINISHED = ".masume-part";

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
        Set<String> own = ownFilesIn(top);
        List<String> blocked = files.keySet().stream()
                .filter(path -> !own.contains(path) && isBlocked(fileAt(top, path)))
                .toList();
        if (!blocked.isEmpty()) {
            throw new IOException(
                    "Nothing was written: in %s, the place of %s has a file that this command did not write, or that has been changed since. Move it away, or choose another folder."
                            .formatted(
                                    folder,
                                    blocked.get(0)
                                            + (blocked.size() > 1 ? " and " + (blocked.size() - 1) + " more" : "")));
        }
        for (String path : own) {
            if (!files.containsKey(path)) {
                delete(top, fileAt(top, path));
            }
        }
        try {
            List<String> lines = new ArrayList<>(new TreeMap<>(files).entrySet())
                    .parallelStream()
                            .map(file ->
                                    write(top, file.getKey(), file.getValue().get()))
                            .toList();
            Files.writeString(top.resolve(LIST), String.join("", lines));
        } catch (UncheckedIOException e) {
            throw new IOException("Cannot write the site: " + e.getCause(), e);
        }
    }

    /** Those of the list that are still as they were written. Whoever has changed the list, it leads nowhere outside the folder. */
    private static Set<String> ownFilesIn(Path top) throws IOException {
        var own = new TreeSet<String>();
        for (String line :
                Files.exists(top.resolve(LIST)) ? Files.readAllLines(top.resolve(LIST)) : List.<String>of()) {
            String path = line.substring(line.indexOf(' ') + 1);
            Path file = fileAt(top, path);
            if (file.normalize().startsWith(top)
                    && Files.isRegularFile(file)
                    && lineOf(path, Files.readAllBytes(file)).equals(line + "\n")) {
                own.add(path);
            }
        }
        return own;
    }

    /** Git may give a file other line ends, which is no change. */
    private static String lineOf(String path, byte[] content) {
        byte[] plain = new String(content, ISO_8859_1).replace("\r", "").getBytes(ISO_8859_1);
        return Digest.brief(List.of(plain)) + " " + path + "\n";
    }

    /** By a file of that name, or by one where a folder must be. */
    private static boolean isBlocked(Path file) {
        Path existing = file;
        while (!Files.exists(existing, LinkOption.NOFOLLOW_LINKS)) {
            existing = requireNonNull(existing.getParent());
        }
        return existing.equals(file) || !Files.isDirectory(existing);
    }

    /** By its URI, which can name a Japanese file even where the system's locale is ASCII. */
    private static Path fileAt(Path top, String path) {
        return Path.of(URI.create(top.toUri() + Markup.url(path)));
    }

    /** It is listed at once and appears whole, so that a run that is cut off leaves nothing that the next would take for someone else's. Returns its line. */
    private static String write(Path top, String path, byte[] content) {
        Path file = fileAt(top, path);
        String line = lineOf(path, content);
        try {
            Files.createDirectories(file.getParent());
            Files.writeString(top.resolve(LIST), line, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            Files.move(Files.write(fileAt(top, path + UNFINISHED), content), file, StandardCopyOption.ATOMIC_MOVE);
            return line;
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
