package masume.publish.wasm;

import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmDrop;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.model.MethodReference;

/**
 * To join strings, TeaVM drops what each {@code append} returns and fetches the builder again. Stored back into its local
 * instead, it can stay on the stack.
 */
final class Appends {
    private Appends() {}

    static void chain(WasmFunction function) {
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            if (instruction instanceof WasmCall call
                    && call.getNext() instanceof WasmDrop drop
                    && appends(call.getFunction())
                    && Operands.startOfValues(call, 2) instanceof WasmGetLocal builder
                    && builder.getNext().equals(Operands.startOfValues(call, 1))
                    && !Operands.isWritten(builder, builder, call)
                    && builder.getLocal()
                            .getType()
                            .equals(call.getFunction().getType().getSingleReturnType())) {
                Instructions.replace(drop, new WasmSetLocal(builder.getLocal()));
            }
        }
    }

    private static boolean appends(WasmFunction function) {
        MethodReference method = function.getJavaMethod();
        return method != null
                && method.getClassName().equals("java.lang.StringBuilder")
                && method.getName().equals("append")
                && method.parameterCount() == 1;
    }
}
