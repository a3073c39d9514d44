package masume.publish.wasm;

import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/** Takes TeaVM's allocator for buffers out of a Wasm module in which nothing calls it. */
final class UnusedAllocator {
    private UnusedAllocator() {}

    static void remove(WasmModule module) {
        var outside = new WasmUsageCounter();
        module.functions.stream()
                .filter(function -> !isAllocator(function))
                .forEach(function -> function.getBody().forEach(instruction -> instruction.acceptVisitor(outside)));
        if (module.functions.stream().noneMatch(function -> isAllocator(function) && outside.usages(function) > 0)) {
            module.functions.removeIf(function ->
                    isAllocator(function) && !function.getJavaMethod().getName().equals("init"));
            module.functions.stream()
                    .filter(UnusedAllocator::isAllocator)
                    .forEach(init -> init.getBody().clear());
        }
    }

    private static boolean isAllocator(WasmFunction function) {
        return function.getJavaMethod() != null
                && function.getJavaMethod().getClassName().startsWith("org.teavm.runtime.heap.");
    }
}
