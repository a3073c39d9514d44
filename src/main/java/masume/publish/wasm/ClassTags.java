package masume.publish.wasm;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.TreeSet;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmStructGet;

/**
 * The module's start gives every class a number of its own. They serve only to test for an interface, by asking whether one is
 * below a bound. So each can be rounded down to the nearest bound, and the few that are left pack well.
 */
final class ClassTags {
    private static final String FIELD = "tag";
    private static final String FILLER = "teavm@fillRegularClass";
    private static final String TEST = "@isSupertypes";

    private ClassTags() {}

    static void round(WasmModule module, WasmFunction initializer) {
        var bounds = new TreeSet<>(List.of(0));
        for (WasmFunction function : module.functions) {
            List<WasmInstruction> code = Instructions.of(function.getBody());
            if (code.stream().anyMatch(ClassTags::readsTag)) {
                if (!String.valueOf(function.getName()).endsWith(TEST)) {
                    return;
                }
                code.stream()
                        .filter(WasmInt32Constant.class::isInstance)
                        .forEach(bound -> bounds.add(((WasmInt32Constant) bound).getValue()));
            }
        }
        for (WasmInstruction instruction : initializer.getBody()) {
            if (instruction instanceof WasmCall call
                    && FILLER.equals(call.getFunction().getName())
                    && call.getPrevious() instanceof WasmInt32Constant flags
                    && flags.getPrevious() instanceof WasmInt32Constant tag) {
                tag.setValue(requireNonNullElse(bounds.floor(tag.getValue()), tag.getValue()));
            }
        }
    }

    private static boolean readsTag(WasmInstruction instruction) {
        return instruction instanceof WasmStructGet get
                && FIELD.equals(
                        get.getType().getFields().get(get.getFieldIndex()).getName());
    }
}
