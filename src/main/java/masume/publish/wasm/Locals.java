package masume.publish.wasm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;

/** Leaves a value on the stack where a local only carries it, and lets locals of one type share a place. Small indexes pack better. */
final class Locals {
    private Locals() {}

    static void reduce(WasmFunction function) {
        if (!function.getBody().isEmpty()) {
            tidy(function);
            share(function);
            tidy(function);
            declareAnew(function);
        }
    }

    private static void tidy(WasmFunction function) {
        // These change what is live where, so they go before that is worked out.
        for (WasmInstruction instruction : backward(function)) {
            if (instruction instanceof WasmSetLocal set) {
                Operands.makeWay(set);
            } else if (instruction instanceof WasmTeeLocal && isJustRead(instruction)) {
                instruction.delete();
            }
        }
        var liveness = new Liveness(function);
        for (WasmInstruction instruction : backward(function)) {
            if (instruction instanceof WasmSetLocal set) {
                tidy(set, liveness);
            } else if (instruction instanceof WasmTeeLocal tee
                    && !liveness.after(tee).get(tee.getLocal().getIndex())) {
                tee.delete();
            }
        }
    }

    private static void tidy(WasmSetLocal set, Liveness liveness) {
        WasmLocal local = set.getLocal();
        WasmGetLocal get = readAtSameDepth(set);
        if (isJustRead(set)) {
            set.getPrevious().delete();
            set.delete();
        } else if (get != null && !liveness.after(get).get(local.getIndex())) {
            get.delete();
            set.delete();
        } else if (get != null) {
            get.delete();
            Instructions.replace(set, new WasmTeeLocal(local));
        }
    }

    private static List<WasmInstruction> backward(WasmFunction function) {
        List<WasmInstruction> code = Instructions.of(function.getBody());
        Collections.reverse(code);
        return code;
    }

    /** Whether this writes to a local the value that it has just given. */
    private static boolean isJustRead(WasmInstruction write) {
        return write.getPrevious() instanceof WasmGetLocal read
                && read.getLocal().equals(Instructions.localOf(write));
    }

    /** The next use of the local, if it is a read whose value could have waited on the stack. */
    private static @Nullable WasmGetLocal readAtSameDepth(WasmSetLocal set) {
        int depth = 0;
        for (WasmInstruction next = set.getNext(); depth >= 0 && Instructions.isStraight(next); next = next.getNext()) {
            if (set.getLocal().equals(Instructions.localOf(next))) {
                return depth == 0 && next instanceof WasmGetLocal get ? get : null;
            }
            depth = Instructions.depthAfter(next, depth);
        }
        return null;
    }

    /** Each local, in the order of use, goes to the first place of its type that holds nothing it clashes with. */
    private static void share(WasmFunction function) {
        List<WasmLocal> locals = function.getLocalVariables();
        List<BitSet> clashes = clashesIn(function);
        List<WasmType> types = locals.stream().map(WasmLocal::getType).toList();
        var places = new HashMap<WasmLocal, WasmLocal>();
        var barred = new ArrayList<BitSet>();
        for (int i = 0; i < function.getType().getParameterTypes().size() && i < locals.size(); i++) {
            places.put(locals.get(i), locals.get(i));
            barred.add((BitSet) clashes.get(i).clone());
        }
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            WasmLocal local = Instructions.localOf(instruction);
            if (local == null) {
                continue;
            }
            if (!places.containsKey(local)) {
                int own = local.getIndex();
                int place = 0;
                while (place < barred.size()
                        && (barred.get(place).get(own)
                                || !locals.get(place).getType().equals(types.get(own)))) {
                    place++;
                }
                if (place == barred.size()) {
                    barred.add(new BitSet());
                    locals.get(place).setType(types.get(own));
                }
                barred.get(place).or(clashes.get(own));
                places.put(local, locals.get(place));
            }
            Instructions.setLocal(instruction, requireNonNull(places.get(local)));
        }
    }

    /** Only those that are still used, with numbers first, because neighbours of one type share a declaration. */
    private static void declareAnew(WasmFunction function) {
        int parameters = function.getType().getParameterTypes().size();
        List<WasmInstruction> code = Instructions.of(function.getBody());
        var anew = new HashMap<WasmLocal, WasmLocal>();
        List<WasmLocal> used = code.stream()
                .map(Instructions::localOf)
                .filter(local -> local != null && local.getIndex() >= parameters)
                .distinct()
                .sorted(Comparator.comparing(local -> !local.getType().equals(WasmType.INT32)))
                .toList();
        List<?> declared = declaredBy(function);
        declared.subList(Math.min(parameters, declared.size()), declared.size()).clear();
        for (WasmLocal local : used) {
            var next = new WasmLocal(local.getType());
            function.add(next);
            anew.put(local, next);
        }
        for (WasmInstruction instruction : code) {
            WasmLocal next = anew.get(Instructions.localOf(instruction));
            if (next != null) {
                Instructions.setLocal(instruction, next);
            }
        }
    }

    /** TeaVM hands out only a view of this list, and has no way to take a local back. */
    private static List<?> declaredBy(WasmFunction function) {
        try {
            Field list = WasmFunction.class.getDeclaredField("localVariables");
            list.setAccessible(true);
            return (List<?>) list.get(function);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("TeaVM keeps a function's locals elsewhere now", e);
        }
    }

    /** Two locals clash if one is written while the other is live. The call writes the parameters, and zeroes the rest. */
    private static List<BitSet> clashesIn(WasmFunction function) {
        var liveness = new Liveness(function);
        List<BitSet> clashes = Stream.generate(BitSet::new)
                .limit(function.getLocalVariables().size())
                .toList();
        BiConsumer<Integer, BitSet> written = (local, live) -> {
            clashes.get(local).or(live);
            live.stream().forEach(other -> clashes.get(other).set(local));
        };
        IntStream.range(0, function.getType().getParameterTypes().size())
                .filter(i -> i < clashes.size())
                .forEach(parameter -> written.accept(parameter, liveness.atStart()));
        liveness.atStart().stream().forEach(local -> written.accept(local, liveness.atStart()));
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            WasmLocal local = Instructions.localOf(instruction);
            if (local != null && !(instruction instanceof WasmGetLocal)) {
                written.accept(local.getIndex(), liveness.after(instruction));
            }
        }
        return clashes;
    }
}
