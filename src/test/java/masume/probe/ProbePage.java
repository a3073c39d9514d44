package masume.probe;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import masume.build.TeaVm;
import masume.testing.Browser;
import masume.testing.Pages;
import masume.testing.StaticHost;

/** Compiles the probe with the site's own settings, and asks it questions in a browser. */
public final class ProbePage {
    private static final Map<String, byte[]> COMPILED = new HashMap<>();

    private ProbePage() {}

    public static String ask(Browser browser, StaticHost host, String engine, String question, String samples) {
        host.files.put("/repo/probe." + engine, COMPILED.computeIfAbsent(engine, ProbePage::compile));
        host.put(engine + ".html", "<!DOCTYPE html><meta charset=utf-8>" + scriptFor(engine));
        Pages.go(browser, host.url(engine + ".html"));
        String run = engine.equals("js")
                ? "new Promise((done, failed) => window.main([], error => error ? failed(error) : done()))"
                : "fetch('probe.wasm').then(it => it.arrayBuffer()).then(TeaVM.wasmGC.load)"
                        + ".then(module => module.exports.main([]))";
        return browser.js("window.given = arguments; return " + run + ".then(() => window.answer)", question, samples);
    }

    private static String scriptFor(String engine) {
        try {
            return engine.equals("js")
                    ? "<script src=probe.js></script>"
                    : "<script>" + new String(TeaVm.runtime(), UTF_8) + "</script>";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static byte[] compile(String engine) {
        Path output = Path.of("target/probe/probe." + engine);
        TeaVm.compile(ProbeMain.class.getName(), output);
        try {
            return Files.readAllBytes(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
