package masume.publish.wasm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.teavm.backend.wasm.model.WasmField;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmFunctionReference;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmNullConstant;
import org.teavm.backend.wasm.model.instruction.WasmStructNew;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * TeaVM gives every class two blank globals, its description and its virtual table, which the module's start fills in. Where
 * no code names the description, both are written as one constant instead. That spares the start its work, and the module two
 * indexes for each method.
 */
final class ConstantTables {
    /** A value of a constant expression, of which each use needs instructions of its own. */
    private interface Constant {
        void writeTo(WasmInstructionList code);
    }

    private record Struct(WasmStructure type, Map<Integer, Constant> fields) implements Constant {
        Struct(WasmGlobal global) {
            this((WasmStructure) ((WasmType.CompositeReference) global.getType()).composite, new HashMap<>());
        }

        @Override
        public void writeTo(WasmInstructionList code) {
            for (WasmField field : type.getFields()) {
                fields.getOrDefault(field.getIndex(), blank(field.getUnpackedType()))
                        .writeTo(code);
            }
            code.add(new WasmStructNew(type));
        }
    }

    private ConstantTables() {}

    static void fold(WasmModule module, WasmFunction initializer) {
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        var code = new ArrayList<WasmInstruction>();
        initializer.getBody().forEach(code::add);
        var dropped = new HashSet<WasmGlobal>();
        for (int i = 0; i + 6 < code.size(); i++) {
            if (code.get(i) instanceof WasmGetGlobal description
                    && counter.usages(description.getGlobal()) == 2
                    && code.get(i + 1) instanceof WasmInt32Constant
                    && code.get(i + 2) instanceof WasmInt32Constant
                    && calls(code.get(i + 3), "teavm@fillRegularClass")
                    && code.get(i + 4) instanceof WasmGetGlobal table
                    && code.get(i + 5) instanceof WasmGetGlobal again
                    && again.getGlobal().equals(description.getGlobal())
                    && calls(code.get(i + 6), "teavm@objectVirtualTable")) {
                dropped.add(again.getGlobal());
                fold(code.subList(i, i + 7));
                // A class of which no object is made needs no table either.
                if (counter.usages(table.getGlobal()) == 1) {
                    dropped.add(table.getGlobal());
                }
            }
        }
        module.globals.removeIf(dropped::contains);
    }

    private static boolean calls(WasmInstruction instruction, String name) {
        return instruction instanceof WasmCall call
                && name.equals(call.getFunction().getName());
    }

    /** These are a call that describes the class, and one that links the table to it. The table's methods follow them. */
    private static void fold(List<WasmInstruction> calls) {
        WasmGlobal global = ((WasmGetGlobal) calls.get(4)).getGlobal();
        var description = new Struct(((WasmGetGlobal) calls.get(0)).getGlobal());
        var table = new Struct(global);
        store((WasmCall) calls.get(3), description, constant(calls.get(1)), constant(calls.get(2)));
        store((WasmCall) calls.get(6), table, description);
        while (calls.get(6).getNext() instanceof WasmGetGlobal same
                && same.getGlobal().equals(global)
                && same.getNext() instanceof WasmFunctionReference method
                && method.getNext() instanceof WasmStructSet set) {
            table.fields().put(set.getFieldIndex(), constant(method));
            List.of(same, method, set).forEach(WasmInstruction::delete);
        }
        calls.forEach(WasmInstruction::delete);
        global.getInitialValue().clear();
        table.writeTo(global.getInitialValue());
    }

    /**
     * Does what a function of plain stores does to its first argument. The description's field for its table stays null,
     * as constants cannot form a cycle. Only the making of an array reads that field, and array classes are not folded.
     */
    private static void store(WasmCall call, Struct target, Constant... others) {
        List<WasmInstruction> code = Instructions.of(call.getFunction().getBody());
        for (int i = 0; i < code.size(); i += 3) {
            WasmInstruction value = code.get(i + 1);
            if (((WasmGetLocal) code.get(i)).getLocal().getIndex() == 0 && !(value instanceof WasmGetGlobal)) {
                target.fields()
                        .put(
                                ((WasmStructSet) code.get(i + 2)).getFieldIndex(),
                                value instanceof WasmGetLocal given
                                        ? others[given.getLocal().getIndex() - 1]
                                        : constant(value));
            }
        }
    }

    private static Constant constant(WasmInstruction instruction) {
        if (instruction instanceof WasmFunctionReference reference) {
            // A function that a global names needs no declaration.
            reference.getFunction().setReferenced(false);
            return code -> code.add(new WasmFunctionReference(reference.getFunction()));
        }
        return code -> code.add(new WasmInt32Constant(((WasmInt32Constant) instruction).getValue()));
    }

    private static Constant blank(WasmType type) {
        return code -> code.add(
                type instanceof WasmType.Reference reference
                        ? new WasmNullConstant(reference)
                        : new WasmInt32Constant(0));
    }
}
