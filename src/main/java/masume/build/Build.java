package masume.build;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import masume.publish.Host;
import masume.publish.Kit;
import masume.publish.PageList;
import masume.publish.Site;
import masume.publish.SiteFolder;
import masume.publish.SitePage;

/**
 * Compiles the pages and packs them among the classes. Then it has the jar's own writer write the site twice: into {@code site/}
 * for static hosts, and among the classes for the server.
 */
public final class Build {
    /** Of {@code webapp/}, all that the writer reads. The host's own files are not among them. */
    private static final List<String> KIT = List.of(
            "article",
            "cards",
            "licences",
            "pages",
            "parts",
            "pictures",
            "scripts",
            "stock",
            "styles",
            "texts",
            "manifest.webmanifest",
            "pages.yml");

    private Build() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path project = Path.of(args[0]);
        Path webapp = project.resolve("webapp");
        Path classes = project.resolve("target/classes");
        Path compiled = project.resolve("target/teavm");
        PageList pages = PageList.read(webapp);

        List<File> libraries = TeaVm.classPath().stream().filter(File::isFile).toList();
        List<String> fresh = new Modules(classes, compiled, libraries, TeaVm::compile).update(pages);
        System.out.println(fresh.isEmpty() ? "Every module is up to date." : "Compiled " + String.join(", ", fresh));
        Kit kit = pack(project, pages);

        Map<String, String> defaults =
                Map.of("url", System.getProperty("site.url", ""), "source", System.getProperty("site.source", ""));
        Host host = Host.read(Boolean.getBoolean("site.defaults") ? null : webapp, kit, defaults);
        var site = new Site(kit, host);
        SiteFolder.write(emptied(project.resolve("site")), site.files());
        SiteFolder.writeForServer(emptied(classes.resolve("site")), kit, host);

        List<PageWeights.Weight> weights = PageWeights.of(site);
        Files.writeString(project.resolve("target/weights.md"), PageWeights.table(weights));
        System.out.print("\nFirst visit, gzipped:\n\n" + PageWeights.table(weights) + "\n");
        PageWeights.check(weights);
    }

    private static Kit pack(Path project, PageList pages) throws IOException {
        Path classes = project.resolve("target/classes");
        Path compiled = project.resolve("target/teavm");
        Kit kit = Kit.in(emptied(classes.resolve(Kit.FOLDER)));
        for (String name : KIT) {
            copy(project.resolve("webapp").resolve(name), kit.webapp().resolve(name));
        }
        copy(project.resolve("LICENSE"), kit.webapp().resolve("licences/masume.txt"));
        for (SitePage page : pages.programs()) {
            copy(compiled.resolve(page.module() + ".wasm"), kit.code().resolve(page.module() + ".wasm"));
        }
        for (SitePage page : Stream.concat(pages.programs().stream(), pages.scripts().stream())
                .toList()) {
            copy(compiled.resolve(page.module() + ".js"), kit.code().resolve(page.module() + ".js"));
            Set<String> strings = UsedCode.from(page.main(), classes).strings();
            Files.write(
                    kit.stringsFile(page),
                    strings.stream().filter(text -> text.matches("[\\w.-]+")).toList());
        }
        Files.write(kit.code().resolve(Kit.RUNTIME), TeaVm.runtime());
        return kit;
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            }
        }
    }

    /** These folders are the build's own. Only a README stays. */
    private static Path emptied(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Stream<Path> old = Files.walk(folder)) {
            for (Path path : old.sorted(Comparator.reverseOrder()).toList()) {
                if (!path.equals(folder) && !path.equals(folder.resolve("README.md"))) {
                    Files.delete(path);
                }
            }
        }
        return folder;
    }
}
