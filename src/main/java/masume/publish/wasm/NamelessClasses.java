package masume.publish.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import org.teavm.backend.wasm.WasmFunctionTypes;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmStructNewDefault;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * TeaVM gives the description of every class a global, which it fills in and then hands to the class's virtual table. Where
 * nothing else mentions that global, the description is made on the spot instead.
 */
final class NamelessClasses {
    private NamelessClasses() {}

    static void shorten(WasmModule module, WasmFunctionTypes types, WasmFunction initializer) {
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        var code = new ArrayList<WasmInstruction>();
        initializer.getBody().forEach(code::add);
        var joined = new HashMap<List<WasmFunction>, WasmFunction>();
        var dropped = new HashSet<WasmGlobal>();
        for (int i = 0; i + 6 < code.size(); i++) {
            if (code.get(i) instanceof WasmGetGlobal description
                    && counter.usages(description.getGlobal()) == 2
                    && code.get(i + 1) instanceof WasmInt32Constant
                    && code.get(i + 2) instanceof WasmInt32Constant
                    && code.get(i + 3) instanceof WasmCall fill
                    && code.get(i + 4) instanceof WasmGetGlobal table
                    && code.get(i + 5) instanceof WasmGetGlobal again
                    && again.getGlobal().equals(description.getGlobal())
                    && code.get(i + 6) instanceof WasmCall link) {
                dropped.add(again.getGlobal());
                description.setGlobal(table.getGlobal());
                fill.setFunction(joined.computeIfAbsent(
                        List.of(fill.getFunction(), link.getFunction()),
                        pair -> join(module, types, pair.get(0), pair.get(1))));
                code.subList(i + 4, i + 7).forEach(WasmInstruction::delete);
            }
        }
        module.globals.removeIf(dropped::contains);
    }

    private static WasmFunction join(WasmModule module, WasmFunctionTypes types, WasmFunction fill, WasmFunction link) {
        var table = new WasmLocal(link.getType().getParameterTypes().get(0));
        var tag = new WasmLocal(WasmType.INT32);
        var flags = new WasmLocal(WasmType.INT32);
        var type =
                (WasmType.CompositeReference) link.getType().getParameterTypes().get(1);
        var description = new WasmLocal(type);
        var both = new WasmFunction(types.of(null, table.getType(), WasmType.INT32, WasmType.INT32));
        List.of(table, tag, flags, description).forEach(both::add);
        List.of(
                        new WasmStructNewDefault((WasmStructure) type.composite),
                        new WasmTeeLocal(description),
                        new WasmGetLocal(tag),
                        new WasmGetLocal(flags),
                        new WasmCall(fill),
                        new WasmGetLocal(table),
                        new WasmGetLocal(description),
                        new WasmCall(link))
                .forEach(both.getBody()::add);
        module.functions.add(both);
        return both;
    }
}
