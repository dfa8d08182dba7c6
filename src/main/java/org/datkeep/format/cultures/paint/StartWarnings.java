package org.datkeep.format.cultures.paint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.datkeep.format.cultures.CulturesMap;
import org.datkeep.format.cultures.Grid;
import org.datkeep.format.cultures.Vertex;
import org.datkeep.format.cultures.text.MapInfo;

/** Holds each start against limits that 77 of 90 starts of the original maps keep. */
final class StartWarnings {
    private static final int ROOM = 680;
    private static final int APART = 2 * Cover.CLEARING;
    private static final int TO_OBSTACLE = 4;
    private static final int TO_WOOD = 26;
    private static final int TREES = 25;
    private static final int TO_STONE = 36;
    private static final int TO_CLAY = 86;
    /** On 95% of the original maps, the best start has less than this many times the room of the worst. */
    private static final double UNEQUAL_ROOM = 1.8;

    private static final double UNEQUAL_SUPPLY = 3;
    /** Two supplies that differ by fewer pieces than this are not called unequal. */
    private static final int FEW = 25;

    private StartWarnings() {}

    static List<PaintWarning> of(CulturesMap map, MapInfo info) {
        SortedMap<Integer, StartReach> starts = new TreeMap<>();
        StartReach.places(info).forEach((slot, place) -> starts.put(slot + 1, StartReach.of(map, place)));
        List<PaintWarning> warnings = new ArrayList<>();
        starts.forEach((player, start) -> {
            BiConsumer<String, String> warn = (code, rest) ->
                    warnings.add(PaintWarning.at(start.place(), code, "The start of player " + player + " " + rest));
            if (start.continent() == 0) {
                warn.accept(
                        "start-in-water",
                        "is not on firm land. It lies in water, swamp or lava, on a mere speck, or in the map's border.");
                return;
            }
            List<StartReach> others = starts.values().stream()
                    .filter(other -> !other.equals(start) && other.continent() != 0)
                    .toList();
            if (!others.isEmpty() && others.stream().noneMatch(other -> other.continent() == start.continent())) {
                warn.accept("start-cut-off", "is cut off: no way over land leads to another player.");
            }
            Vertex here = start.place();
            if (others.stream()
                    .map(StartReach::place)
                    .anyMatch(other -> Grid.distance(here.x(), here.y(), other.x(), other.y()) < APART)) {
                warn.accept("start-cramped", "is cramped. Another start lies within " + APART / 2 + " cells of it.");
            } else if (start.room() < ROOM) {
                warn.accept(
                        "start-cramped",
                        "is cramped. Only " + start.room() * 100 / 1261
                                + "% of the ground within 10 cells can be built on, and it should be 54% or more.");
            } else if (start.toObstacle() < TO_OBSTACLE) {
                warn.accept("start-cramped", "is cramped. Ground that cannot be built on lies within 2 cells of it.");
            }
            if (start.wood().isBeyond(TO_WOOD) || start.wood().pieces() < TREES) {
                warn.accept(
                        "start-far-from-wood",
                        "is short of wood. Paint a forest within " + TO_WOOD / 2 + " cells of it.");
            }
            if (start.stone().isBeyond(TO_STONE)) {
                warn.accept(
                        "start-far-from-stone",
                        "is far from stone. Paint some within " + TO_STONE / 2 + " cells of it.");
            }
            if (start.clay().isBeyond(TO_CLAY)) {
                warn.accept(
                        "start-far-from-clay", "is far from clay. Paint some within " + TO_CLAY / 2 + " cells of it.");
            }
        });
        starts.values().removeIf(start -> start.continent() == 0);
        unequal(starts, StartReach::wideRoom, UNEQUAL_ROOM, "room to build")
                .or(() -> unequal(starts, start -> start.wood().pieces(), UNEQUAL_SUPPLY, "wood"))
                .or(() -> unequal(starts, start -> start.stone().pieces(), UNEQUAL_SUPPLY, "stone"))
                .or(() -> unequal(starts, start -> start.clay().pieces(), UNEQUAL_SUPPLY, "clay"))
                .ifPresent(warnings::add);
        return warnings;
    }

    private static Optional<PaintWarning> unequal(
            Map<Integer, StartReach> starts, ToIntFunction<StartReach> measure, double limit, String what) {
        List<Map.Entry<Integer, StartReach>> rising = starts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingInt(measure)))
                .toList();
        if (rising.size() < 2) {
            return Optional.empty();
        }
        Map.Entry<Integer, StartReach> worst = rising.get(0), best = rising.get(rising.size() - 1);
        int least = measure.applyAsInt(worst.getValue()), most = measure.applyAsInt(best.getValue());
        return most <= limit * least || most - least < FEW
                ? Optional.empty()
                : Optional.of(PaintWarning.at(
                        worst.getValue().place(),
                        "starts-unequal",
                        "The starts are unequal. Within 20 cells, player " + worst.getKey() + " has "
                                + 100 * least / most + "% of the " + what + " that player " + best.getKey() + " has."));
    }
}
