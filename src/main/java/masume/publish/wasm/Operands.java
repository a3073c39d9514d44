package masume.publish.wasm;

import java.util.ArrayList;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.instruction.WasmFloat64Constant;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmNullConstant;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;

/**
 * TeaVM computes an argument, parks it in a local, and only then pushes those that go before it. Where they are constants
 * or other locals, they can as well be pushed first, and {@link Locals} then finds that nothing need be parked.
 */
final class Operands {
    private Operands() {}

    static void makeWay(WasmSetLocal parking) {
        var earlier = new ArrayList<WasmInstruction>();
        WasmInstruction next = parking.getNext();
        for (; isPlain(next) && !parking.getLocal().equals(Instructions.localOf(next)); next = next.getNext()) {
            earlier.add(next);
        }
        WasmInstruction start = earlier.isEmpty() || !isPlain(next) ? null : startOfValues(parking, 1);
        if (start != null && earlier.stream().noneMatch(read -> isWritten(read, start, parking))) {
            earlier.forEach(WasmInstruction::delete);
            earlier.forEach(start::insertPrevious);
        }
    }

    private static boolean isPlain(@Nullable WasmInstruction instruction) {
        return instruction instanceof WasmGetLocal
                || instruction instanceof WasmInt32Constant
                || instruction instanceof WasmFloat64Constant
                || instruction instanceof WasmNullConstant
                || (instruction instanceof WasmGetGlobal get && get.getGlobal().isImmutable());
    }

    /** The first of the instructions that compute the last values on the stack, or null if they branch. */
    static @Nullable WasmInstruction startOfValues(WasmInstruction consumer, int count) {
        int missing = count;
        for (WasmInstruction at = consumer.getPrevious(); Instructions.isStraight(at); at = at.getPrevious()) {
            missing -= Instructions.growthOfStack(at);
            if (missing == 0) {
                return at;
            }
        }
        return null;
    }

    /** Whether the local of this read, if it has one, is written from the one instruction up to the other. */
    static boolean isWritten(WasmInstruction read, WasmInstruction from, WasmInstruction to) {
        WasmLocal local = Instructions.localOf(read);
        for (WasmInstruction at = from; !at.equals(to); at = at.getNext()) {
            if (local != null && local.equals(Instructions.localOf(at)) && !(at instanceof WasmGetLocal)) {
                return true;
            }
        }
        return false;
    }
}
