package masume.build;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM with the site's settings. */
public final class TeaVm {

    private static final ClassLoader LOADER = requireNonNull(TeaVm.class.getClassLoader());

    private TeaVm() {}

    /** Compiles to Wasm GC if the output's name ends in .wasm, and otherwise to JavaScript. */
    public static void compile(String main, Path output) {
        boolean wasm = output.toString().endsWith(".wasm");
        var log = new ConsoleTeaVMToolLog(false);
        var tool = new TeaVMTool();
        tool.setMainClass(main);
        tool.setTargetType(wasm ? TeaVMTargetType.WEBASSEMBLY_GC : TeaVMTargetType.JAVASCRIPT);
        tool.setTargetDirectory(output.resolveSibling(".").toFile());
        tool.setTargetFileName(output.getFileName().toString());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        // Null, bounds and cast checks would make Wasm a tenth larger, and JavaScript several times slower.
        tool.setStrict(false);
        tool.setClassLoader(LOADER);
        tool.setClassPath(classPath());
        try {
            tool.generate();
        } catch (TeaVMToolException | RuntimeException e) {
            throw new IllegalStateException("TeaVM crashed on " + output.getFileName() + ": " + e, e);
        }
        // Prints each problem with the calls that lead to it.
        TeaVMProblemRenderer.describeProblems(tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), log);
        List<Problem> errors = tool.getProblemProvider().getSevereProblems();
        if (!errors.isEmpty()) {
            var first = new DefaultProblemTextConsumer();
            errors.get(0).render(first);
            throw new IllegalStateException("TeaVM cannot compile " + output.getFileName() + ": " + first.getText());
        }
    }

    /** As TeaVM publishes it. */
    public static byte[] runtime() throws IOException {
        try (InputStream script = LOADER.getResourceAsStream("org/teavm/backend/wasm/wasm-gc-runtime.min.js")) {
            return requireNonNull(script).readAllBytes();
        }
    }

    /** Inside Maven the JVM's own class path is Maven's, and ours is the class loader's. */
    static List<File> classPath() {
        return LOADER instanceof URLClassLoader maven
                ? Stream.of(maven.getURLs())
                        .map(url -> new File(URI.create(url.toString())))
                        .toList()
                : Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(File::new)
                        .toList();
    }
}
