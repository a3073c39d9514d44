package masume.about.presenter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import masume.core.Day;
import masume.core.Rng;
import masume.core.WorkQueue;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;

/** A backup's worlds on their way into the database. The blocks of two worlds must never mix, so of two namesakes the one that is further keeps the name, and the other is kept whole under another. */
final class WorldImport {
    /** Its sheets, with a sum of them by which a copy is known under any name. */
    private static final class WorldCopy {
        final Map<String, String> sheets = new HashMap<>();
        int length;
        int hash;

        boolean isSameAs(WorldCopy other) {
            return sheets.size() == other.sheets.size() && length == other.length && hash == other.hash;
        }

        boolean isFurtherThan(WorldCopy other) {
            int lead = JoinRule.pointsIn(sheets) - JoinRule.pointsIn(other.sheets);
            return lead == 0 ? length > other.length : lead > 0;
        }
    }

    private final List<String> replaced = new ArrayList<>();
    private final Map<String, String> entries = new LinkedHashMap<>();
    private final Map<String, WorldCopy> arriving = new LinkedHashMap<>();
    private final Map<String, WorldCopy> own = new HashMap<>();
    private final Map<String, String> present;
    private final WorkQueue jobs;
    private final Day today;
    private boolean keepsNamesakes;

    /** The plan is ready once the jobs are done. */
    WorldImport(Map<String, String> imported, Map<String, String> present, Day today, WorkQueue jobs) {
        this.present = present;
        this.jobs = jobs;
        this.today = today;
        jobs.forEach(imported.entrySet(), sheet -> {
            if (!WorldKeys.worldOf(sheet.getKey()).isEmpty()) {
                file(sheet, arriving);
            } else if (!WorldKeys.isAboutReferees(sheet.getKey())) {
                entries.put(sheet.getKey(), sheet.getValue());
            }
        });
        jobs.forEach(present.entrySet(), sheet -> {
            if (!WorldKeys.worldOf(sheet.getKey()).isEmpty()) {
                file(sheet, own);
            }
        });
        jobs.then(() -> jobs.forEach(arriving.entrySet(), world -> place(world.getKey(), world.getValue())));
    }

    private static void file(Map.Entry<String, String> sheet, Map<String, WorldCopy> worlds) {
        String name = WorldKeys.worldOf(sheet.getKey());
        String key = sheet.getKey().substring(WorldKeys.of(name).length());
        WorldCopy world = worlds.computeIfAbsent(name, unknown -> new WorldCopy());
        world.sheets.put(key, sheet.getValue());
        world.length += sheet.getValue().length();
        world.hash += Rng.mix(key.hashCode() + Rng.mix(sheet.getValue().hashCode()));
    }

    private void place(String name, WorldCopy world) {
        WorldCopy namesake = own.get(name);
        if (namesake == null) {
            replace(name, world);
        } else if (world.isFurtherThan(namesake) && !isKnown(world)) {
            replace(name, world);
            keepBeside("before-import-", namesake);
        } else if (!isKnown(world)) {
            keepBeside("imported-", world);
        }
    }

    private boolean isKnown(WorldCopy world) {
        for (WorldCopy other : own.values()) {
            if (other.isSameAs(world)) {
                return true;
            }
        }
        return false;
    }

    private void replace(String name, WorldCopy world) {
        replaced.add(name);
        put(name, world.sheets);
        String referee = present.get(WorldKeys.OWNER + WorldKeys.of(name));
        if (referee != null && !referee.isEmpty()) {
            entries.put(WorldKeys.BARRED + referee, "");
        }
    }

    private void keepBeside(String start, WorldCopy world) {
        keepsNamesakes = true;
        put(freeName(start + today.date()), world.sheets);
    }

    private String freeName(String start) {
        String name = start;
        for (int count = 2; arriving.containsKey(name) || isTaken(name, present) || isTaken(name, entries); count++) {
            name = start + "-" + count;
        }
        return name;
    }

    private static boolean isTaken(String world, Map<String, String> keys) {
        return keys.containsKey(WorldKeys.OWNER + WorldKeys.of(world));
    }

    /** An empty owner bars nobody, and has the world listed. */
    private void put(String world, Map<String, String> sheets) {
        entries.put(WorldKeys.OWNER + WorldKeys.of(world), "");
        jobs.forEach(sheets.entrySet(), sheet -> entries.put(WorldKeys.of(world) + sheet.getKey(), sheet.getValue()));
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    boolean keepsNamesakes() {
        return keepsNamesakes;
    }

    List<String> replaced() {
        return replaced;
    }

    DatabaseConnection.Changes changes() {
        var erased = new ArrayList<String>();
        for (String world : replaced) {
            erased.add(WorldKeys.of(world));
        }
        return new DatabaseConnection.Changes(null, erased, entries);
    }
}
