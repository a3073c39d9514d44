package masume.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import masume.testing.Browser;
import masume.testing.StaticHost;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Compiles the probe with the site's own settings, and asks it questions in a browser. */
public final class ProbePage {
    private static final Map<String, byte[]> COMPILED = new HashMap<>();

    private ProbePage() {}

    public static String ask(Browser browser, StaticHost host, String engine, String question, String samples) {
        host.files.put("/repo/probe." + engine, COMPILED.computeIfAbsent(engine, ProbePage::compile));
        String runtime = host.files.keySet().stream()
                .filter(path -> path.contains("wasm-runtime"))
                .findFirst()
                .orElseThrow();
        host.put(
                engine + ".html",
                "<!DOCTYPE html><meta charset=utf-8><script src='" + (engine.equals("js") ? "probe.js" : runtime)
                        + "'></script>");
        browser.driver.get(host.url(engine + ".html"));
        String run = engine.equals("js")
                ? "new Promise((done, failed) => window.main([], error => error ? failed(error) : done()))"
                : "fetch('probe.wasm').then(it => it.arrayBuffer()).then(it => TeaVM.wasmGC.load(new Int8Array(it))).then(it => it.exports.main([]))";
        return browser.js("window.given = arguments; return " + run + ".then(() => window.answer)", question, samples);
    }

    private static byte[] compile(String engine) {
        var tool = new TeaVMTool();
        tool.setMainClass(ProbeMain.class.getName());
        tool.setTargetType(engine.equals("js") ? TeaVMTargetType.JAVASCRIPT : TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        tool.setObfuscated(true);
        tool.setClassLoader(ProbePage.class.getClassLoader());
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetDirectory(new File("target/probe"));
        tool.setTargetFileName("probe." + engine);
        try {
            tool.generate();
            assertThat(tool.getProblemProvider().getSevereProblems())
                    .extracting(problem -> problem.getText() + Arrays.toString(problem.getParams()))
                    .isEmpty();
            return Files.readAllBytes(Path.of("target/probe/probe." + engine));
        } catch (IOException | TeaVMToolException e) {
            throw new IllegalStateException(e);
        }
    }
}
