package org.datkeep.format.cultures.text;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.datkeep.format.cultures.Vertex;

/** Where players start. Few maps say so for every player, so their buildings and people stand in. */
final class StartPositions {
    record Spot(int slot, int x, int y) {}

    private final int microWidth;
    private final int microHeight;

    /** The best evidence first. */
    private final List<List<Spot>> evidence;

    private final List<Spot> people;
    private final List<Spot> houses;

    StartPositions(Ini script, int width, int height) {
        microWidth = 2 * width;
        microHeight = 2 * height;
        List<IniEntry> buildings = script.entries("StaticObjects", "sethouse");
        List<IniEntry> headquarters = buildings.stream()
                .filter(house ->
                        house.text(1).orElse("").toLowerCase(Locale.ROOT).contains("headquarters"))
                .toList();
        people = spots(script.entries("StaticObjects", "sethuman"), 3);
        houses = spots(buildings, 4);
        evidence = List.of(
                spots(script.entries("misc_startpositions", "startposition"), 1),
                spots(headquarters, 4),
                people,
                houses);
    }

    List<Vertex> people() {
        return people.stream().map(spot -> new Vertex(spot.x(), spot.y())).toList();
    }

    List<Vertex> houses() {
        return houses.stream().map(spot -> new Vertex(spot.x(), spot.y())).toList();
    }

    Optional<Spot> of(int slot) {
        return evidence.stream()
                .flatMap(spots -> mostCentral(
                        spots.stream().filter(spot -> spot.slot() == slot).toList())
                        .stream())
                .findFirst();
    }

    private List<Spot> spots(List<IniEntry> entries, int indexOfX) {
        return entries.stream()
                .map(entry -> new Spot(
                        entry.number(0).orElse(-1),
                        entry.number(indexOfX).orElse(-1),
                        entry.number(indexOfX + 1).orElse(-1)))
                .filter(spot -> spot.x() >= 0 && spot.x() < microWidth && spot.y() >= 0 && spot.y() < microHeight)
                .toList();
    }

    /** The centre itself could lie in the sea between two settlements. */
    private static Optional<Spot> mostCentral(List<Spot> spots) {
        double x = spots.stream().mapToInt(Spot::x).average().orElse(0);
        double y = spots.stream().mapToInt(Spot::y).average().orElse(0);
        return spots.stream().min(Comparator.comparingDouble(spot -> Math.hypot(spot.x() - x, spot.y() - y)));
    }
}
