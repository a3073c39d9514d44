package masume.publish.wasm;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.wasm.WasmFunctionTypes;
import org.teavm.backend.wasm.model.WasmFunction;
import org.teavm.backend.wasm.model.WasmGlobal;
import org.teavm.backend.wasm.model.WasmLocal;
import org.teavm.backend.wasm.model.WasmModule;
import org.teavm.backend.wasm.model.WasmStructure;
import org.teavm.backend.wasm.model.WasmType;
import org.teavm.backend.wasm.model.instruction.WasmCall;
import org.teavm.backend.wasm.model.instruction.WasmGetGlobal;
import org.teavm.backend.wasm.model.instruction.WasmGetLocal;
import org.teavm.backend.wasm.model.instruction.WasmInstruction;
import org.teavm.backend.wasm.model.instruction.WasmNullConstant;
import org.teavm.backend.wasm.model.instruction.WasmSetLocal;
import org.teavm.backend.wasm.model.instruction.WasmStructNew;
import org.teavm.backend.wasm.model.instruction.WasmStructNewDefault;
import org.teavm.backend.wasm.model.instruction.WasmStructSet;
import org.teavm.backend.wasm.model.instruction.WasmTeeLocal;
import org.teavm.backend.wasm.optimization.WasmUsageCounter;

/**
 * TeaVM makes a blank object, and then sets its virtual table and each field in turn. Where the fields follow at once, as
 * for a lambda or a record, this makes the object whole with one instruction. Other classes share a function for the blank.
 */
final class Allocations {
    /** The virtual table and the monitor come before a class's own fields. */
    private static final int FIRST_FIELD = 2;

    /** The four instructions that make a blank object and put it into a local. */
    private record Blank(WasmStructNewDefault start, WasmTeeLocal kept, WasmGetGlobal table, WasmStructSet end) {
        WasmStructure type() {
            return start.getType();
        }

        void replaceWith(List<WasmInstruction> making) {
            List.of(kept, table, end).forEach(WasmInstruction::delete);
            making.forEach(start::insertPrevious);
            Instructions.replace(start, new WasmSetLocal(kept.getLocal()));
        }
    }

    private final Set<WasmLocal> aliases = new HashSet<>();
    private final List<WasmInstruction> values = new ArrayList<>();
    private final List<WasmInstruction> stores = new ArrayList<>();
    private final Blank blank;
    private int nextField = FIRST_FIELD;

    private Allocations(Blank blank) {
        this.blank = blank;
        aliases.add(blank.kept().getLocal());
    }

    static void shorten(WasmModule module, WasmFunctionTypes types) {
        var left = new LinkedHashMap<WasmGlobal, List<Blank>>();
        var constructors =
                module.functions.stream().filter(Allocations::onlyStores).collect(Collectors.toSet());
        for (WasmFunction function : module.functions) {
            // A handler could read a local that is now set later.
            boolean mayMove = !Instructions.catches(function);
            for (Blank blank : blanksIn(function)) {
                if (!mayMove || !new Allocations(blank).makeWhole(constructors)) {
                    left.computeIfAbsent(blank.table().getGlobal(), table -> new ArrayList<>())
                            .add(blank);
                }
            }
        }
        left.values().stream().filter(blanks -> blanks.size() > 2).forEach(blanks -> share(module, types, blanks));
        var counter = new WasmUsageCounter();
        counter.applyToModule(module);
        module.functions.removeIf(function -> constructors.contains(function) && counter.usages(function) == 0);
    }

    /** Every other {@code tee} becomes a {@code set} and a {@code get}, which leaves fewer shapes to know. The last comes first, so that nested ones fold. */
    private static List<Blank> blanksIn(WasmFunction function) {
        var blanks = new ArrayList<Blank>();
        for (WasmInstruction instruction : Instructions.of(function.getBody())) {
            if (instruction instanceof WasmTeeLocal kept) {
                if (kept.getPrevious() instanceof WasmStructNewDefault start
                        && kept.getNext() instanceof WasmGetGlobal table
                        && table.getNext() instanceof WasmStructSet end
                        && end.getFieldIndex() == 0) {
                    blanks.add(0, new Blank(start, kept, table, end));
                } else {
                    kept.insertNext(new WasmGetLocal(kept.getLocal()));
                    Instructions.replace(kept, new WasmSetLocal(kept.getLocal()));
                }
            }
        }
        return blanks;
    }

    /** Whether it is a constructor that puts its arguments into all the fields, in their order, and does no more. */
    private static boolean onlyStores(WasmFunction function) {
        if (function.getJavaMethod() == null
                || !function.getJavaMethod().getName().equals("<init>")
                || function.getExportName() != null) {
            return false;
        }
        List<WasmInstruction> code = Instructions.of(function.getBody());
        int fields = function.getType().getParameterTypes().size() - 1;
        return code.size() == 3 * fields
                && IntStream.range(0, fields)
                        .allMatch(i -> code.get(3 * i) instanceof WasmGetLocal self
                                && self.getLocal().getIndex() == 0
                                && code.get(3 * i + 1) instanceof WasmGetLocal value
                                && value.getLocal().getIndex() == i + 1
                                && code.get(3 * i + 2) instanceof WasmStructSet store
                                && store.getFieldIndex() == FIRST_FIELD + i);
    }

    private boolean makeWhole(Set<WasmFunction> constructors) {
        WasmInstruction last = blank.end();
        while (last != null && last.getNext() instanceof WasmGetLocal use && aliases.contains(use.getLocal())) {
            if (use.getNext() instanceof WasmSetLocal copy) {
                aliases.add(copy.getLocal());
                last = copy;
            } else {
                last = takeStore(use, constructors);
            }
        }
        if (nextField < blank.type().getFields().size()) {
            return false;
        }
        stores.forEach(WasmInstruction::delete);
        values.forEach(WasmInstruction::delete);
        values.addAll(0, List.of(new WasmGetGlobal(blank.table().getGlobal()), new WasmNullConstant(WasmType.EQ)));
        values.add(new WasmStructNew(blank.type()));
        blank.replaceWith(values);
        return true;
    }

    /** Returns what consumes this use of the object, if that fills the next fields with values that can be computed sooner. */
    private @Nullable WasmInstruction takeStore(WasmGetLocal use, Set<WasmFunction> constructors) {
        var computing = new ArrayList<WasmInstruction>();
        int depth = 0;
        for (WasmInstruction next = use.getNext();
                Instructions.isStraight(next) && !aliases.contains(Instructions.localOf(next));
                next = next.getNext()) {
            int after = Instructions.depthAfter(next, depth);
            if (after < 0) {
                if (!fillsNextFields(next, depth, constructors)) {
                    return null;
                }
                nextField += depth;
                values.addAll(computing);
                stores.addAll(List.of(use, next));
                return next;
            }
            computing.add(next);
            depth = after;
        }
        return null;
    }

    /** The object must be the receiver, with just these values above it. */
    private boolean fillsNextFields(WasmInstruction consumer, int depth, Set<WasmFunction> constructors) {
        if (consumer instanceof WasmStructSet store) {
            return depth == 1 && store.getFieldIndex() == nextField;
        }
        return nextField == FIRST_FIELD
                && consumer instanceof WasmCall call
                && constructors.contains(call.getFunction())
                && call.getFunction().getType().getParameterTypes().size() == depth + 1;
    }

    private static void share(WasmModule module, WasmFunctionTypes types, List<Blank> blanks) {
        WasmStructure type = blanks.get(0).type();
        var maker = new WasmFunction(types.of(type.getReference()));
        var made = new WasmLocal(type.getReference());
        maker.add(made);
        List.of(
                        new WasmStructNewDefault(type),
                        new WasmTeeLocal(made),
                        new WasmGetGlobal(blanks.get(0).table().getGlobal()),
                        new WasmStructSet(type, 0),
                        new WasmGetLocal(made))
                .forEach(maker.getBody()::add);
        module.functions.add(maker);
        blanks.forEach(blank -> blank.replaceWith(List.of(new WasmCall(maker))));
    }
}
