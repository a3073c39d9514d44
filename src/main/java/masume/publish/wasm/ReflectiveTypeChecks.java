package masume.publish.wasm;

import java.util.ArrayList;
import java.util.List;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmFunctionType;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.instruction.WasmDefaultInstructionVisitor;
import org.teavm.backend.wasm.model.instruction.WasmDrop;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmStructGet;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * Takes out of a Wasm module the function that TeaVM writes for every class to answer {@code Class.isInstance}. They
 * are about 8% of a game's weight, and their one user is the check in {@code System.arraycopy} that the elements fit,
 * which then always passes. Casts do not use them, nor does {@code instanceof} unless it names an array.
 */
final class ReflectiveTypeChecks {
    private static final String FIELD = "isSuperTypeOf";

    private ReflectiveTypeChecks() {}

    static void remove(WasmModule module, WasmFunction initializer) {
        List<WasmFunction> checks = unhook(initializer);
        if (checks.isEmpty()) {
            return;
        }
        WasmFunction alwaysTrue = addAlwaysTrue(module, checks.get(0).getType());
        for (WasmStructGet read : readsIn(module)) {
            read.insertPrevious(new WasmDrop());
            read.insertPrevious(new WasmFunctionReference(alwaysTrue));
            read.delete();
        }
        // An interface's check is also called directly, and calls those of other types.
        int before;
        do {
            before = module.functions.size();
            var counter = new WasmUsageCounter();
            counter.applyToModule(module);
            module.functions.removeIf(function -> checks.contains(function) && counter.usages(function) == 0);
        } while (module.functions.size() < before);
    }

    /** Each is hooked up by three instructions: get the class, refer to the function, set the field. */
    private static List<WasmFunction> unhook(WasmFunction initializer) {
        var instructions = new ArrayList<WasmInstruction>();
        initializer.getBody().forEach(instructions::add);
        var checks = new ArrayList<WasmFunction>();
        for (WasmInstruction instruction : instructions) {
            if (instruction instanceof WasmStructSet set
                    && isTheField(set.getType(), set.getFieldIndex())
                    && set.getPrevious() instanceof WasmFunctionReference check) {
                checks.add(check.getFunction());
                check.getPrevious().delete();
                check.delete();
                set.delete();
            }
        }
        return checks;
    }

    private static List<WasmStructGet> readsIn(WasmModule module) {
        var reads = new ArrayList<WasmStructGet>();
        var finder = new WasmDefaultInstructionVisitor() {
            @Override
            public void visit(WasmStructGet read) {
                if (isTheField(read.getType(), read.getFieldIndex())) {
                    reads.add(read);
                }
            }
        };
        for (WasmFunction function : module.functions) {
            function.getBody().forEach(instruction -> instruction.acceptVisitor(finder));
        }
        return reads;
    }

    private static WasmFunction addAlwaysTrue(WasmModule module, WasmFunctionType type) {
        var function = new WasmFunction(type);
        function.setReferenced(true);
        function.getBody().add(new WasmInt32Constant(1));
        module.functions.add(function);
        return function;
    }

    private static boolean isTheField(WasmStructure structure, int index) {
        return FIELD.equals(structure.getFields().get(index).getName());
    }
}
