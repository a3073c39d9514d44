package masume.about.presenter;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import masume.core.Day;
import masume.page.DatabaseConnection;
import masume.page.WorldKeys;

/** A backup's worlds on their way into the database. The blocks of two worlds must never mix, so a namesake moves away whole. */
final class WorldImport {
    private final List<String> replaced = new ArrayList<>();
    private final Map<String, String> entries = new LinkedHashMap<>();
    private final List<String> arriving = new ArrayList<>();
    private boolean displacesWorlds;

    WorldImport(Map<String, String> imported, Map<String, String> present, Day today) {

        for (Map.Entry<String, String> sheet : imported.entrySet()) {
            String world = WorldKeys.worldOf(sheet.getKey());
            if (world.isEmpty() && !WorldKeys.isAboutReferees(sheet.getKey())) {
                entries.put(sheet.getKey(), sheet.getValue());
            } else if (!world.isEmpty() && !arriving.contains(world)) {
                arriving.add(world);
            }
        }
        for (String world : arriving) {
            add(world, sheetsOf(world, imported), present, today);
        }
    }

    private void add(String world, Map<String, String> sheets, Map<String, String> present, Day today) {
        Map<String, String> namesake = sheetsOf(world, present);
        if (namesake.equals(sheets)) {
            return;
        }
        replaced.add(world);
        put(world, sheets);
        String referee = present.get(WorldKeys.OWNER + WorldKeys.of(world));
        if (referee != null && !referee.isEmpty()) {
            entries.put(WorldKeys.BARRED + referee, "");
        }
        if (!namesake.isEmpty()) {
            displacesWorlds = true;
            put(freeName("before-import-" + today.date(), present), namesake);
        }
    }

    private String freeName(String start, Map<String, String> present) {
        String name = start;
        for (int count = 2; arriving.contains(name) || isTaken(name, present) || isTaken(name, entries); count++) {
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
        for (Map.Entry<String, String> sheet : sheets.entrySet()) {
            entries.put(WorldKeys.of(world) + sheet.getKey(), sheet.getValue());
        }
    }

    private static Map<String, String> sheetsOf(String world, Map<String, String> all) {
        String start = WorldKeys.of(world);
        var sheets = new HashMap<String, String>();
        for (Map.Entry<String, String> sheet : all.entrySet()) {
            if (sheet.getKey().startsWith(start)) {
                sheets.put(sheet.getKey().substring(start.length()), sheet.getValue());
            }
        }
        return sheets;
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
