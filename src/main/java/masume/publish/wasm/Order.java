package masume.publish.wasm;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmInt32Constant;
import org.teavm.backend.wasm.model.instruction.WasmStructNew;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * Puts what is alike side by side, where gzip finds it. TeaVM then sorts by the number of uses, and keeps this order among
 * those that are used equally often.
 */
final class Order {
    /** About as many functions as lie within the cheaper half of gzip's reach. */
    private static final int NEIGHBOURS = 40;

    private Order() {}

    /** The start goes through nearly all of them, and indexes that count up pack better. The others go by their shape. */
    static void ofGlobals(WasmModule module, WasmFunction initializer) {
        var order = new HashMap<WasmGlobal, Integer>();
        for (WasmInstruction instruction : initializer.getBody()) {
            if (instruction instanceof WasmGetGlobal get) {
                order.putIfAbsent(get.getGlobal(), order.size());
            }
        }
        module.globals.sort(Comparator.comparing((WasmGlobal global) -> order.getOrDefault(global, -1))
                .thenComparing(global -> shapeOf(global, module)));
    }

    /** Its first value, without what it refers to. */
    private static String shapeOf(WasmGlobal global, WasmModule module) {
        var shape = new StringBuilder();
        for (WasmInstruction instruction : global.getInitialValue()) {
            if (instruction instanceof WasmStructNew made) {
                shape.insert(0, module.types.indexOf(made.getType()) + " ");
            } else if (instruction instanceof WasmInt32Constant constant) {
                shape.append(constant.getValue()).append(' ');
            }
        }
        return shape.toString();
    }

    /** Next comes the function of which the largest part also stands in the ones just before it. */
    static void ofFunctions(WasmModule module) {
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        var numbers = new HashMap<List<Object>, Integer>();
        Map<Integer, List<Candidate>> byUses = module.functions.stream()
                .map(function -> new Candidate(function, phrasesOf(function, numbers)))
                .collect(Collectors.groupingBy(
                        candidate -> -counter.usages(candidate.function()), TreeMap::new, Collectors.toList()));
        int[] lastSeenAt = new int[numbers.size()];
        var order = new HashMap<WasmFunction, Integer>();
        for (List<Candidate> left : byUses.values()) {
            while (!left.isEmpty()) {
                int place = NEIGHBOURS + 1 + order.size();
                Candidate next =
                        Collections.max(left, Comparator.comparingDouble(it -> it.likeness(lastSeenAt, place)));
                left.remove(next);
                order.put(next.function(), place);
                for (int phrase : next.phrases()) {
                    lastSeenAt[phrase] = place;
                }
            }
        }
        module.functions.sort(Comparator.comparing(order::get));
    }

    private record Candidate(WasmFunction function, List<Integer> phrases) {
        double likeness(int[] lastSeenAt, int place) {
            double shared = 0;
            for (int phrase : phrases) {
                shared += Math.max(0, NEIGHBOURS - (place - lastSeenAt[phrase]));
            }
            return shared / (phrases.size() + 2);
        }
    }

    /** A phrase is two instructions in a row, and is known by its number. */
    private static List<Integer> phrasesOf(WasmFunction function, Map<List<Object>, Integer> numbers) {
        var phrases = new HashSet<Integer>();
        Object previous = function.getType();
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            Object word = List.of(instruction.getClass(), Instructions.operandOf(instruction));
            phrases.add(numbers.computeIfAbsent(List.of(previous, word), phrase -> numbers.size()));
            previous = word;
        }
        return List.copyOf(phrases);
    }
}
