package masume.publish.wasm;

import java.util.List;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmFunctionTypes;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmFunctionType;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** The plugin that TeaVM finds as a service. It runs each pass once the module's code is complete. */
public final class Shrinker implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        TeaVMWasmGCHost wasm = host.getExtension(TeaVMWasmGCHost.class);
        if (wasm != null) {
            wasm.contributeToCodeGen((context, registry) -> context.initializerRegistry()
                    .register(initializer -> shrink(context.module(), context.functionTypes(), initializer)));
        }
    }

    private static void shrink(WasmModule module, WasmFunctionTypes types, WasmFunction initializer) {
        ReflectiveTypeChecks.remove(module, initializer);
        UnusedAllocator.remove(module);
        EagerClasses.hoist(module, initializer);
        ClassTags.round(module, initializer);
        List<WasmFunctionType> usedBefore =
                module.functions.stream().map(WasmFunction::getType).toList();
        Trampolines.merge(module);
        ConstantTables.fold(module, initializer);
        Allocations.shorten(module, types);
        module.functions.forEach(Appends::chain);
        module.functions.stream()
                .filter(function -> !function.equals(initializer))
                .forEach(Locals::reduce);
        removeUnused(module, usedBefore);
        Order.ofGlobals(module, initializer);
        Order.ofFunctions(module);
    }

    /** TeaVM's counter misses the types of conditionals, and those have no parameters. */
    private static void removeUnused(WasmModule module, List<WasmFunctionType> signatures) {
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        module.types.removeIf(type -> counter.usages(type) == 0
                && type instanceof WasmFunctionType signature
                && signatures.contains(signature)
                && !signature.getParameterTypes().isEmpty()
                && signature.getParameterTypes().get(0) instanceof WasmType.CompositeReference);
    }
}
