package masume.publish;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Compiles the pages, and writes the site twice: into {@code site/} for static hosts, and among the classes for the
 * server's jar.
 */
public final class Publisher {
    private Publisher() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path project = Path.of(args[0]);
        String settings =
                Boolean.getBoolean("site.defaults") ? "" : Files.readString(project.resolve("webapp/site.properties"));
        Path webapp = project.resolve("webapp");
        Path classes = project.resolve("target/classes");
        Path compiled = project.resolve("target/teavm");
        PageList pages = PageList.read(webapp);
        Config config = Config.parse(settings, System.getProperty("site.url", ""), pages.pieces());

        List<File> libraries = TeaVm.classPath().stream().filter(File::isFile).toList();
        List<String> fresh =
                new Modules(classes, compiled, libraries, TeaVm::compile).update(pages.keeping(config.pieces()));
        Files.write(compiled.resolve(TeaVm.RUNTIME), TeaVm.runtime());
        System.out.println(fresh.isEmpty() ? "Every module is up to date." : "Compiled " + String.join(", ", fresh));

        Function<String, Set<String>> strings =
                main -> UsedCode.from(main, classes).strings();
        var site = new Site(webapp, compiled, strings, pages, config);
        replace(project.resolve("site"), site.files());

        var served = new TreeMap<String, byte[]>();
        new Site(webapp, compiled, strings, pages, config.servedByOwnServer())
                .files()
                .forEach((path, content) -> {
                    served.put(path, content);
                    if (!path.endsWith(".png")) {
                        served.put(path + ".gz", PageWeights.gzip(content));
                    }
                });
        replace(classes.resolve("site"), served);

        List<PageWeights.Weight> weights = PageWeights.of(site);
        Files.writeString(project.resolve("target/weights.md"), PageWeights.table(weights));
        System.out.print("\nFirst visit, gzipped:\n\n" + PageWeights.table(weights) + "\n");
        PageWeights.check(weights);
    }

    /** Leaves nothing in the folder but these files and its README. */
    static void replace(Path folder, Map<String, byte[]> files) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> old = Files.walk(folder)) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                if (!path.equals(folder) && !path.equals(folder.resolve("README.md"))) {
                    Files.delete(path);
                }
            }
        }
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }
}
