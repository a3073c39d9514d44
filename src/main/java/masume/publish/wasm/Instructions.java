package masume.publish.wasm;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmBlock;
import org.teavm.backend.wasm.model.instruction.WasmBranch;
import org.teavm.backend.wasm.model.instruction.WasmBreak;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmCast;
import org.teavm.backend.wasm.model.instruction.WasmCastBranch;
import org.teavm.backend.wasm.model.instruction.WasmConditional;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmIntBinary;
import org.teavm.backend.wasm.model.instruction.WasmNullBranch;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmStructGet;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.model.instruction.WasmSwitch;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.backend.wasm.model.instruction.WasmTry;
import org.teavm.backend.wasm.model.instruction.WasmTypeInference;

/** Questions about instructions that several passes ask. */
final class Instructions {
    /** More than any instruction takes from the stack. */
    private static final int DEEP = 256;

    private Instructions() {}

    /** In the order in which they are written, those inside blocks included. Changing the code does not change the list. */
    static List<WasmInstruction> of(WasmInstructionList code) {
        var all = new ArrayList<WasmInstruction>();
        for (WasmInstruction instruction : code) {
            all.add(instruction);
            bodiesOf(instruction).forEach(body -> all.addAll(of(body)));
        }
        return all;
    }

    static List<WasmInstructionList> bodiesOf(WasmInstruction instruction) {
        if (instruction instanceof WasmBlock block) {
            return List.of(block.getBody());
        } else if (instruction instanceof WasmConditional choice) {
            return List.of(choice.getThenBlock(), choice.getElseBlock());
        }
        return instruction instanceof WasmTry attempt ? List.of(attempt.getBody()) : List.of();
    }

    static List<WasmInstructionList> targetsOf(WasmInstruction instruction) {
        if (instruction instanceof WasmBranch branch) {
            return List.of(branch.getTarget());
        } else if (instruction instanceof WasmBreak jump) {
            return List.of(jump.getTarget());
        } else if (instruction instanceof WasmNullBranch branch) {
            return List.of(branch.getTarget());
        } else if (instruction instanceof WasmCastBranch branch) {
            return List.of(branch.getTarget());
        }
        return instruction instanceof WasmSwitch table
                ? Stream.concat(table.getTargets().stream(), Stream.of(table.getDefaultTarget()))
                        .toList()
                : List.of();
    }

    /** Whether the next instruction follows it, unless it throws. */
    static boolean isStraight(@Nullable WasmInstruction instruction) {
        return instruction != null
                && !instruction.isTerminating()
                && bodiesOf(instruction).isEmpty()
                && targetsOf(instruction).isEmpty();
    }

    static @Nullable WasmLocal localOf(WasmInstruction instruction) {
        return instruction instanceof WasmGetLocal get
                ? get.getLocal()
                : instruction instanceof WasmSetLocal set
                        ? set.getLocal()
                        : instruction instanceof WasmTeeLocal tee ? tee.getLocal() : null;
    }

    /** What tells the common instructions of one class apart. For the others it is empty. */
    static Object operandOf(WasmInstruction instruction) {
        WasmLocal local = localOf(instruction);
        if (local != null) {
            return local.getIndex();
        } else if (instruction instanceof WasmCall call) {
            return call.getFunction();
        } else if (instruction instanceof WasmGetGlobal get) {
            return get.getGlobal();
        } else if (instruction instanceof WasmStructGet get) {
            return List.of(get.getType(), get.getFieldIndex());
        } else if (instruction instanceof WasmStructSet set) {
            return List.of(set.getType(), set.getFieldIndex());
        } else if (instruction instanceof WasmCast cast) {
            return cast.getTargetType();
        } else if (instruction instanceof WasmIntBinary sum) {
            return sum.getOperation();
        }
        return instruction instanceof WasmInt32Constant constant ? constant.getValue() : "";
    }

    static void setLocal(WasmInstruction instruction, WasmLocal local) {
        if (instruction instanceof WasmGetLocal get) {
            get.setLocal(local);
        } else if (instruction instanceof WasmSetLocal set) {
            set.setLocal(local);
        } else {
            ((WasmTeeLocal) instruction).setLocal(local);
        }
    }

    static void replace(WasmInstruction old, WasmInstruction next) {
        old.insertNext(next);
        old.delete();
    }

    /** How many values are on the stack after a straight instruction, or -1 if it takes more than those that were. */
    static int depthAfter(WasmInstruction instruction, int depth) {
        var inference = new WasmTypeInference();
        inference.typeStack.addAll(Collections.nCopies(DEEP + depth, WasmType.ANY));
        instruction.acceptVisitor(inference);
        return inference.getDepthBeforeLastInstructionOut() < DEEP ? -1 : inference.typeStack.size() - DEEP;
    }

    /** What a straight instruction puts on the stack, less what it takes. */
    static int growthOfStack(WasmInstruction instruction) {
        return depthAfter(instruction, DEEP) - DEEP;
    }

    static boolean catches(WasmFunction function) {
        return of(function.getBody()).stream().anyMatch(WasmTry.class::isInstance);
    }
}
