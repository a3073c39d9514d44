package masume.publish;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmStructNewDefault;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/**
 * TeaVM keeps each new object in a local of its own, just to set its virtual table, and then copies it to the local where it
 * belongs. This puts it there at once.
 */
public final class ShortAllocations implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, registry) -> context.initializerRegistry()
                    .register(initializer -> context.module().functions.forEach(ShortAllocations::shortenAll)));
        }
    }

    private static void shortenAll(WasmFunction function) {
        var found = new Findings();
        function.getBody().forEach(instruction -> instruction.acceptVisitor(found));
        found.detours.forEach((local, detours) -> {
            // A local that is mentioned anywhere else may be read later.
            if (Collections.frequency(found.mentions, local) == 2 * detours.size()) {
                detours.forEach(Detour::shorten);
                // It cannot be removed, but neighbours of one type share a declaration.
                local.setType(WasmType.INT32);
            }
        });
    }

    private record Detour(WasmTeeLocal kept, WasmGetLocal fetched, WasmLocal home) {
        void shorten() {
            kept.setLocal(home);
            fetched.setLocal(home);
            boolean onlyStored = fetched.getNext() instanceof WasmSetLocal;
            fetched.getNext().delete();
            if (onlyStored) {
                fetched.delete();
            }
        }
    }

    /** One function's detours by the local that each goes through, and every mention of a local. */
    private static final class Findings extends WasmDefaultInstructionVisitor {
        private final Map<WasmLocal, List<Detour>> detours = new LinkedHashMap<>();
        private final List<WasmLocal> mentions = new ArrayList<>();

        @Override
        public void visit(WasmStructNewDefault blank) {
            if (blank.getNext() instanceof WasmTeeLocal kept
                    && kept.getNext() instanceof WasmGetGlobal table
                    && table.getNext() instanceof WasmStructSet set
                    && set.getNext() instanceof WasmGetLocal fetched
                    && fetched.getLocal().equals(kept.getLocal())) {
                WasmLocal home = fetched.getNext() instanceof WasmSetLocal stored
                        ? stored.getLocal()
                        : fetched.getNext() instanceof WasmTeeLocal copied ? copied.getLocal() : null;
                if (home != null
                        && home.getType() instanceof WasmType.CompositeReference type
                        && type.composite.equals(blank.getType())) {
                    detours.computeIfAbsent(kept.getLocal(), local -> new ArrayList<>())
                            .add(new Detour(kept, fetched, home));
                }
            }
        }

        @Override
        public void visit(WasmGetLocal instruction) {
            mentions.add(instruction.getLocal());
        }

        @Override
        public void visit(WasmSetLocal instruction) {
            mentions.add(instruction.getLocal());
        }

        @Override
        public void visit(WasmTeeLocal instruction) {
            mentions.add(instruction.getLocal());
        }
    }
}
