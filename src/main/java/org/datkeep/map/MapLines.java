package org.datkeep.map;

import static java.util.Objects.requireNonNullElse;

import org.datkeep.command.Lines;
import org.datkeep.web.Display;

/** A map's report, for a terminal. */
final class MapLines {
    private MapLines() {}

    static String of(MapReport map) {
        Lines text = new Lines()
                .add("Kind", "Cultures map, " + map.sections().size() + " sections")
                .add("Name", requireNonNullElse(map.name(), "none"))
                .add("Size", map.width() + " x " + map.height() + " cells")
                .add(
                        "Ground",
                        Display.percent(map.landShare()) + " land, " + Display.percent(map.waterShare()) + " water, "
                                + map.continents() + " continents")
                .add("Holds", map.landscapes() + " landscapes, " + map.fishSwarms() + " fish swarms");
        map.players()
                .forEach(player -> text.add(
                        "Player",
                        player.slot() + ": " + player.tribe() + ", " + player.type() + ", " + player.colour()));
        map.findings().forEach(finding -> text.add("Warning", finding.detail()));
        return text.toString();
    }
}
