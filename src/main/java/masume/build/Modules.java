package masume.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import masume.publish.Digest;
import masume.publish.PageList;
import masume.publish.SitePage;

/**
 * Keeps the pages' compiled code up to date. Beside each output lies a stamp, the hash of all that went into it, and
 * an output whose stamp still holds is not compiled again.
 */
final class Modules {
    private static final long BYTES_PER_COMPILE = 400L << 20;

    private final Path classes;
    private final Path folder;
    private final List<File> libraries;
    private final Collection<byte[]> compilerCode;
    private final BiConsumer<String, Path> compiler;

    /** The compiler is given an entry point and the file to write. */
    Modules(Path classes, Path folder, List<File> libraries, BiConsumer<String, Path> compiler) {
        this.classes = classes;
        this.folder = folder;
        this.libraries = libraries;
        this.compiler = compiler;
        Path own = Path.of(URI.create(
                TeaVm.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        compilerCode = UsedCode.from(TeaVm.class.getName(), own).classes().values();
    }

    /** Returns the names of the files that had to be compiled. */
    List<String> update(PageList pages) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        var outdated = new TreeMap<String, Callable<Path>>();
        for (SitePage page : pages.programs()) {
            noteOutdated(outdated, page, List.of(".wasm", ".js"));
        }
        for (SitePage script : pages.scripts()) {
            noteOutdated(outdated, script, List.of(".js"));
        }
        runSideBySide(List.copyOf(outdated.values()));
        return List.copyOf(outdated.keySet());
    }

    private void noteOutdated(Map<String, Callable<Path>> outdated, SitePage page, List<String> endings)
            throws IOException {
        String stamp = stampOf(page.main());
        for (String ending : endings) {
            String name = page.module() + ending;
            if (!isCurrent(name, stamp)) {
                outdated.put(name, () -> compile(page.main(), name, stamp));
            }
        }
    }

    private String stampOf(String main) throws IOException {
        var inputs = new ArrayList<>(UsedCode.from(main, classes).classes().values());
        inputs.add(main.getBytes(UTF_8));
        inputs.addAll(compilerCode);
        for (File library : libraries) {
            inputs.add((library.getName() + " " + library.length() + " " + library.lastModified()).getBytes(UTF_8));
        }
        return Digest.of(inputs);
    }

    private boolean isCurrent(String name, String stamp) throws IOException {
        return Files.exists(folder.resolve(name))
                && Files.exists(stampFile(name))
                && Files.readString(stampFile(name)).equals(stamp);
    }

    /** The old stamp goes first, so that a compile that fails or is cut off leaves nothing that counts as done. */
    private Path compile(String main, String name, String stamp) throws IOException {
        Files.deleteIfExists(stampFile(name));
        compiler.accept(main, folder.resolve(name));
        return Files.writeString(stampFile(name), stamp);
    }

    private Path stampFile(String name) {
        return folder.resolve(name + ".stamp");
    }

    private static void runSideBySide(List<Callable<Path>> compiles) throws InterruptedException {
        Runtime jvm = Runtime.getRuntime();
        int fitting = (int) Math.min(jvm.availableProcessors(), jvm.maxMemory() / BYTES_PER_COMPILE);
        ExecutorService threads = Executors.newFixedThreadPool(Math.max(1, fitting));
        try {
            for (Future<Path> compile : threads.invokeAll(compiles)) {
                compile.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } finally {
            threads.shutdown();
        }
    }
}
