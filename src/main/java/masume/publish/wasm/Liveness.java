package masume.publish.wasm;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.instruction.WasmBlock;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmTry;

/** Which locals of a function may still be read, at its start and after each use of one. Locals are known by their index. */
final class Liveness {
    private final Map<WasmInstruction, BitSet> after = new HashMap<>();
    private final Map<WasmInstructionList, BitSet> atTarget = new HashMap<>();
    private final BitSet atStart;

    Liveness(WasmFunction function) {
        atTarget.put(function.getBody(), new BitSet());
        atStart = before(function.getBody(), new BitSet(), new BitSet());
    }

    BitSet atStart() {
        return atStart;
    }

    BitSet after(WasmInstruction use) {
        return requireNonNull(after.get(use));
    }

    /** Walks backward. What a handler reads is live everywhere, since anything may throw. */
    private BitSet before(WasmInstructionList code, BitSet atEnd, BitSet inHandlers) {
        BitSet live = (BitSet) atEnd.clone();
        for (WasmInstruction instruction = code.getLast();
                instruction != null;
                instruction = instruction.getPrevious()) {
            if (instruction.isTerminating()
                    && Instructions.bodiesOf(instruction).isEmpty()) {
                live.clear();
            }
            for (WasmInstructionList target : Instructions.targetsOf(instruction)) {
                live.or(requireNonNull(atTarget.get(target)));
            }
            live.or(inHandlers);
            WasmLocal local = Instructions.localOf(instruction);
            if (local != null) {
                after.put(instruction, (BitSet) live.clone());
                live.set(local.getIndex(), instruction instanceof WasmGetLocal);
            } else if (!Instructions.bodiesOf(instruction).isEmpty()) {
                live = beforeBlock(instruction, live, inHandlers);
            }
        }
        return live;
    }

    private BitSet beforeBlock(WasmInstruction block, BitSet atEnd, BitSet inOuterHandlers) {
        BitSet inHandlers = (BitSet) inOuterHandlers.clone();
        if (block instanceof WasmTry attempt) {
            attempt.getCatches().forEach(clause -> inHandlers.or(requireNonNull(atTarget.get(clause.getTarget()))));
        }
        boolean loops = block instanceof WasmBlock loop && loop.isLoop();
        var live = new BitSet();
        int known;
        do {
            known = live.cardinality();
            for (WasmInstructionList body : Instructions.bodiesOf(block)) {
                atTarget.put(body, loops ? live : atEnd);
                live.or(before(body, atEnd, inHandlers));
            }
        } while (loops && live.cardinality() > known);
        return live;
    }
}
