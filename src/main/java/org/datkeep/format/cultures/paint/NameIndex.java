package org.datkeep.format.cultures.paint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Section;

/** Finds names in one of a map's lists, and appends those that it lacks, so that no stored number changes its meaning. */
final class NameIndex {
    private final CulturesMap map;
    private final Section list;
    private final List<String> names;
    private final Map<String, Integer> numbers = new HashMap<>();

    NameIndex(CulturesMap map, Section list) {
        this.map = map;
        this.list = list;
        names = new ArrayList<>(map.names(list));
        for (int number = 0; number < names.size(); number++) {
            numbers.putIfAbsent(names.get(number), number);
        }
    }

    int of(String name) {
        return numbers.computeIfAbsent(name, missing -> {
            if (names.size() >= CulturesMap.NO_LANDSCAPE) {
                throw new FormatException(
                        FormatException.Code.TOO_LARGE,
                        "The map's list " + list.code() + " is full. Update the map with the option to compact it.");
            }
            names.add(missing);
            return names.size() - 1;
        });
    }

    void store() {
        if (names.size() > map.names(list).size()) {
            map.setNames(list, names);
        }
    }
}
