package masume.publish.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCallReference;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetGlobal;

/**
 * Every use of a class that has static fields first calls its initializer, which does nothing from the second time on. Ours
 * mostly fill tables and enums. Those run once at the module's start instead, each after those that it uses, and the calls go.
 * So such an initializer must not read a static field that other code changes.
 */
final class EagerClasses {
    private final Map<WasmGlobal, Boolean> judged = new HashMap<>();
    private final List<WasmGlobal> eager = new ArrayList<>();

    private EagerClasses() {}

    static void hoist(WasmModule module, WasmFunction start) {
        var classes = new EagerClasses();
        module.globals.stream().filter(EagerClasses::isOurs).forEach(classes::isEager);
        for (WasmFunction function : module.functions) {
            for (WasmInstruction instruction : Instructions.of(function.getBody())) {
                if (instruction instanceof WasmGetGlobal get && classes.eager.contains(get.getGlobal())) {
                    get.getNext().delete();
                    get.delete();
                } else if (instruction instanceof WasmSetGlobal set && classes.eager.contains(set.getGlobal())) {
                    set.getPrevious().delete();
                    set.delete();
                }
            }
        }
        for (WasmGlobal guard : classes.eager) {
            initializerOf(guard).setReferenced(false);
            start.getBody().add(new WasmCall(initializerOf(guard)));
        }
        module.globals.removeIf(classes.eager::contains);
    }

    /** A guard is the global that holds a class's initializer. */
    private static boolean isGuard(WasmGlobal global) {
        return String.valueOf(global.getName()).endsWith("@initializer");
    }

    private static boolean isOurs(WasmGlobal global) {
        return isGuard(global) && global.getName().startsWith("masume.");
    }

    private static WasmFunction initializerOf(WasmGlobal guard) {
        return ((WasmFunctionReference) guard.getInitialValue().getFirst()).getFunction();
    }

    /** Classes that need each other stay as they are. */
    private boolean isEager(WasmGlobal guard) {
        if (judged.putIfAbsent(guard, false) == null && isPlain(initializerOf(guard), guard, new HashSet<>())) {
            judged.put(guard, true);
            eager.add(guard);
        }
        return judged.getOrDefault(guard, false);
    }

    /** Whether all that it can run is known, leaves the page alone, and needs no class of ours that stays lazy. */
    private boolean isPlain(WasmFunction function, WasmGlobal own, Set<WasmFunction> seen) {
        if (!seen.add(function)) {
            return true;
        }
        boolean plain = !"teavmJso".equals(function.getImportModule());
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            if (instruction instanceof WasmCall call) {
                plain &= isPlain(call.getFunction(), own, seen);
            } else if (instruction instanceof WasmCallReference) {
                plain &= instruction.getPrevious() instanceof WasmGetGlobal get
                        && isGuard(get.getGlobal())
                        && (get.getGlobal().equals(own) || !isOurs(get.getGlobal()) || isEager(get.getGlobal()));
            }
        }
        return plain;
    }
}
