package masume.publish.wasm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmFunctionType;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmConditional;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInstructionList;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmIntBinary;
import org.teavm.backend.wasm.model.instruction.WasmIntBinaryOperation;
import org.teavm.backend.wasm.model.instruction.WasmIntType;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;

/** Random functions of one number are run before and after the pass. */
class LocalsTest {
    @Test
    void aFunctionGivesTheSameResultsWithFewerInstructions() {
        int before = 0;
        int after = 0;
        for (int seed = 0; seed < 5000; seed++) {
            WasmFunction function = randomFunction(new Random(seed));
            List<Integer> results = resultsOf(function);
            before += Instructions.of(function.getBody()).size();

            Locals.reduce(function);

            assertThat(resultsOf(function)).as("seed " + seed).isEqualTo(results);
            after += Instructions.of(function.getBody()).size();
        }
        assertThat(after).isLessThan(before);
    }

    private static WasmFunction randomFunction(Random random) {
        var function = new WasmFunction(new WasmFunctionType(null, WasmType.INT32, List.of(WasmType.INT32)));
        for (int i = 0; i < 4; i++) {
            function.add(new WasmLocal(WasmType.INT32));
        }
        addStatements(function.getBody(), function.getLocalVariables(), random, 6);
        addValue(function.getBody(), function.getLocalVariables(), random, 3);
        return function;
    }

    private static void addStatements(WasmInstructionList code, List<WasmLocal> locals, Random random, int count) {
        for (int i = 0; i < count; i++) {
            addValue(code, locals, random, 2);
            if (random.nextInt(6) == 0) {
                var choice = new WasmConditional();
                addStatements(choice.getThenBlock(), locals, random, count / 3);
                code.add(choice);
            } else {
                code.add(new WasmSetLocal(locals.get(random.nextInt(locals.size()))));
            }
        }
    }

    private static void addValue(WasmInstructionList code, List<WasmLocal> locals, Random random, int depth) {
        WasmLocal local = locals.get(random.nextInt(locals.size()));
        switch (random.nextInt(depth == 0 ? 3 : 6)) {
            case 0 -> code.add(new WasmInt32Constant(random.nextInt(1000)));
            case 1, 2 -> code.add(new WasmGetLocal(local));
            case 3 -> {
                addValue(code, locals, random, depth - 1);
                code.add(new WasmTeeLocal(local));
            }
            default -> {
                addValue(code, locals, random, depth - 1);
                addValue(code, locals, random, depth - 1);
                code.add(new WasmIntBinary(WasmIntType.INT32, WasmIntBinaryOperation.SUB));
            }
        }
    }

    private static List<Integer> resultsOf(WasmFunction function) {
        var results = new ArrayList<Integer>();
        for (int argument : new int[] {0, 7919}) {
            var stack = new ArrayDeque<Integer>();
            var locals = new HashMap<Integer, Integer>();
            locals.put(0, argument);
            run(function.getBody(), stack, locals);
            results.addAll(stack);
        }
        return results;
    }

    private static void run(WasmInstructionList code, ArrayDeque<Integer> stack, HashMap<Integer, Integer> locals) {
        for (WasmInstruction instruction : code) {
            if (instruction instanceof WasmInt32Constant constant) {
                stack.push(constant.getValue());
            } else if (instruction instanceof WasmGetLocal get) {
                stack.push(locals.getOrDefault(get.getLocal().getIndex(), 0));
            } else if (instruction instanceof WasmSetLocal set) {
                locals.put(set.getLocal().getIndex(), stack.pop());
            } else if (instruction instanceof WasmTeeLocal tee) {
                locals.put(tee.getLocal().getIndex(), stack.element());
            } else if (instruction instanceof WasmIntBinary) {
                stack.push(-stack.pop() + stack.pop());
            } else if (stack.pop() != 0) {
                run(((WasmConditional) instruction).getThenBlock(), stack, locals);
            }
        }
    }
}
