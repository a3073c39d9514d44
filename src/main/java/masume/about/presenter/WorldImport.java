package masume.about.presenter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import masume.core.Day;
import masume.core.WorkQueue;
import masume.page.storage.DatabaseConnection;
import masume.page.storage.WorldKeys;

/** A backup's worlds on their way into the database. The blocks of two worlds must never mix, so a namesake moves away whole. */
final class WorldImport {
    private final List<String> replaced = new ArrayList<>();
    private final Map<String, String> entries = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> arriving = new LinkedHashMap<>();
    private final Map<String, Map<String, String>> namesakes = new HashMap<>();
    private final Map<String, String> present;
    private final WorkQueue jobs;
    private final Day today;
    private boolean displacesWorlds;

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
            if (arriving.containsKey(WorldKeys.worldOf(sheet.getKey()))) {
                file(sheet, namesakes);
            }
        });
        jobs.then(() -> jobs.forEach(arriving.entrySet(), world -> compare(world.getKey(), world.getValue())));
    }

    private static void file(Map.Entry<String, String> sheet, Map<String, Map<String, String>> worlds) {
        String world = WorldKeys.worldOf(sheet.getKey());
        worlds.computeIfAbsent(world, name -> new HashMap<>())
                .put(sheet.getKey().substring(WorldKeys.of(world).length()), sheet.getValue());
    }

    private void compare(String world, Map<String, String> sheets) {
        Map<String, String> namesake = namesakes.getOrDefault(world, new HashMap<>());
        boolean[] differs = {namesake.size() != sheets.size()};
        jobs.forEach(
                sheets.entrySet(),
                sheet -> differs[0] = differs[0] || !sheet.getValue().equals(namesake.get(sheet.getKey())));
        jobs.then(() -> {
            if (differs[0]) {
                replace(world, sheets, namesake);
            }
        });
    }

    private void replace(String world, Map<String, String> sheets, Map<String, String> namesake) {
        replaced.add(world);
        put(world, sheets);
        String referee = present.get(WorldKeys.OWNER + WorldKeys.of(world));
        if (referee != null && !referee.isEmpty()) {
            entries.put(WorldKeys.BARRED + referee, "");
        }
        if (!namesake.isEmpty()) {
            displacesWorlds = true;
            put(freeName("before-import-" + today.date()), namesake);
        }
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

    boolean displacesWorlds() {
        return displacesWorlds;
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
