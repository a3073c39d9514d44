package masume.publish.wasm;

import java.util.HashMap;
import java.util.List;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCast;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * A virtual table holds a small function for each method, which casts the receiver and calls the method. Where nothing
 * else calls that, as with every lambda, the two become one.
 */
final class Trampolines {
    private Trampolines() {}

    static void merge(WasmModule module) {
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        var merged = new HashMap<WasmFunction, WasmFunction>();
        for (WasmFunction trampoline : module.functions) {
            if (trampoline.getBody().getLast() instanceof WasmCall call
                    && onlyForwards(trampoline, call.getFunction())
                    && counter.usages(call.getFunction()) == 1) {
                merged.put(trampoline, call.getFunction());
            }
        }
        merged.forEach(Trampolines::takeOver);
        for (WasmFunction function : module.functions) {
            for (WasmInstruction instruction : Instructions.of(function.getBody())) {
                if (instruction instanceof WasmFunctionReference reference) {
                    reference.setFunction(merged.getOrDefault(reference.getFunction(), reference.getFunction()));
                }
            }
        }
        module.functions.removeIf(merged::containsKey);
    }

    private static boolean onlyForwards(WasmFunction trampoline, WasmFunction method) {
        List<? extends WasmType> given = trampoline.getType().getParameterTypes();
        List<? extends WasmType> taken = method.getType().getParameterTypes();
        return String.valueOf(trampoline.getName()).endsWith("@caller")
                && method.getExportName() == null
                && Instructions.of(trampoline.getBody()).size() == given.size() + 2
                && given.subList(1, given.size()).equals(taken.subList(1, taken.size()))
                && trampoline.getType().getReturnTypes().equals(method.getType().getReturnTypes());
    }

    private static void takeOver(WasmFunction trampoline, WasmFunction method) {
        WasmLocal receiver = method.getLocalVariables().get(0);
        List<WasmInstruction> uses = Instructions.of(method.getBody()).stream()
                .filter(instruction -> receiver.equals(Instructions.localOf(instruction)))
                .toList();
        if (!uses.isEmpty()) {
            var self = new WasmLocal(receiver.getType());
            method.add(self);
            uses.forEach(use -> Instructions.setLocal(use, self));
            method.getBody().addFirst(new WasmSetLocal(self));
            method.getBody().addFirst(new WasmCast((WasmType.Reference) self.getType()));
            method.getBody().addFirst(new WasmGetLocal(receiver));
        }
        receiver.setType(trampoline.getType().getParameterTypes().get(0));
        method.setType(trampoline.getType());
        method.setReferenced(true);
    }
}
