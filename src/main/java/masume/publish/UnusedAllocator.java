package masume.publish;

import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Takes TeaVM's allocator for buffers out of a Wasm module in which nothing calls it. */
public final class UnusedAllocator implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, registry) ->
                    context.initializerRegistry().register(initializer -> remove(context.module())));
        }
    }

    /** TeaVM adds the call to {@code init} later, so that one is only emptied. */
    private static void remove(WasmModule module) {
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
