package org.datkeep.format.cultures.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.datkeep.format.cultures.Section;

/** The file that explains an extract to its reader. It is the same for every map, and nothing reads it back. */
final class Legend {
    static final String FILE_NAME = "legend.txt";

    private static final String INTRODUCTION = """
            The files of an extracted Cultures map

            The pictures here hold numbers, and most of them look black. To paint sea, meadow, forest and
            mountain in natural colours, use the painter: /paint on a Datkeep site, or "datkeep map paint".

            A picture has one pixel for each cell, or one for each vertex, of which a cell has 2 by 2. A cell
            has two triangles: A points up, and B points down. In a grey picture, a pixel's value is its grey,
            from 0 (black) to 255 (white). In a red and green one, it is red + 256 * green, and blue must be 0.
            Use a hard pencil, keep each picture's size, and save it as a PNG with no transparent pixel.

            Pack and watch ignore this legend. The map's scripts, texts and sounds, if it has any, are under
            c2m-files or folder-files. They are not derived, and go back into the map as they are. An empty
            map.dat.goes-here among them marks the place of the terrain.
            """;

    private Legend() {}

    static byte[] bytes() {
        StringBuilder text = new StringBuilder(INTRODUCTION);
        text.append("\n\nFILES TO EDIT\nThese are the author's work. Update the map after you change one.\n");
        describe(Section.Role.PRIMARY, "not derived", text);
        text.append("\n\nDERIVED FILES\nThese follow from the others, so an update writes over your changes."
                + " If you delete one, pack derives it.\n");
        describe(Section.Role.SECONDARY, "derived", text);
        return text.toString().getBytes(UTF_8);
    }

    private static void describe(Section.Role role, String origin, StringBuilder text) {
        for (Section section : Parts.SECTIONS) {
            if (section.role() == role) {
                text.append("\n" + Parts.fileName(section) + ": " + section.meaning() + " (" + origin + ")\n");
                text.append(
                        (form(section) + values(section) + (section.optional() ? "\nOlder maps lack this file." : ""))
                                .indent(4));
            }
        }
    }

    private static String form(Section section) {
        Section.Shape shape = section.shape();
        return shape.isArray()
                ? "It is " + (shape.elementBytes() == 1 ? "grey" : "red and green") + ", with a pixel for each "
                        + (shape.isMicro() ? "vertex" : "cell") + ".\n"
                : "";
    }

    private static String values(Section section) {
        return switch (section) {
            case SIZE -> "The first line is the width in cells, and the second is the height.";
            case HEIGHT -> "Lighter ground is higher, from 0 to 255.";
            case GROUND_A, GROUND_B -> """
                    0 is the border, 1 water, 2 land, 3 mountain, 4 sand, 5 moor, 6 blocked, 7 snow, 8 beach,
                    9 desert stone and 10 plaster.""";
            case LANDSCAPE_TYPE -> """
                    The value is the game's number for the kind of thing that stands here, and 0 is nothing.
                    For example, 1 is scenery, 4 a tree, 12 clay, 15 stone, 18 iron, 21 gold and 82 a wall.""";
            case VALENCY -> """
                    The value is a plant's stage of growth, the amount left in a deposit, or a wall's strength
                    up to 100. It is 0 where nothing stands.""";
            case OWNER -> "The value is the player's number, from 0 to 127. White (255) is nobody.";
            case CONTINENT -> """
                    A continent is a connected piece of land or water. The value is its line in laco.csv, counted
                    from 0, and 0 is none.""";
            case TRAVEL -> """
                    The value is the sum of the ways that are open: 1 east, 2 south-east, 4 south-west, 8 west,
                    16 north-west and 32 north-east.""";
            case VEHICLE_SIZE -> "The value is the size of the largest cart or ship that has room here, from 0 to 7.";
            case ROUGHNESS -> "The value says how rough the ground is, from 0 to 5.";
            case WALK_BLOCK -> "The value is 1 where a landscape is in the way of walkers, and 0 elsewhere.";
            case BUILD_BLOCK -> "The value is 1 where a landscape is in the way of buildings, and 0 elsewhere.";
            case ROAD -> "The value is 1 where emmi.png has an overlay, and 0 elsewhere.";
            case SECTOR_POINT -> "The value is 1 on a point of a walk sector in lasw.csv, and 0 elsewhere.";
            case ATTACH_OFFSET -> """
                    Red is the step in x and green the step in y that lead back to the landscape which this
                    vertex belongs to. 255 is -1, 254 is -2, and so on. Black is no step.""";
            case ZEROS -> "Every value is 0. Pack leaves the section out if you delete the file.";
            case CONTINENTS -> """
                    Each line is a continent: its type (0 none, 1 land, 2 water), the x and y of a vertex in it,
                    and its size in vertices. The first line stands for no continent.""";
            case WALK_SECTORS -> """
                    The game finds its ways through square sectors, which are listed for land and then for water.
                    A line has a sector's links up, left, down and right (0 or 1), the vehicle sizes in eight
                    directions, and up to three points as x;y.""";
            case FISH -> "Each line is a swarm: the x and y of its vertex, and the number of fish.";
            case BRIGHTNESS -> "This shades the slopes. 127 is level ground, a lighter value is lit, and 0 is black.";
            case VERTEX_COLOUR -> "The value tints the ground with that entry of the game's palette, vertexcolors.pcx.";
            case ROAD_OVERLAY -> "0 is neither triangle, 1 is A, 2 is B and 3 is both.";
            case OVERLAY -> "0 is nothing, 4 and 8 are the two roads, and 16 and 32 are the two grounds of houses.";
            case PATTERN_NAMES -> "Each line is the game's name for a ground texture, for empa.png and empb.png.";
            case PATTERN_A, PATTERN_B -> "The value is the ground texture's line in eapd.txt, counted from 0.";
            case TRANSITION_NAMES -> """
                    Each line is the game's name for a texture that blends one ground into the next, for emt1.png
                    to emt4.png.""";
            case UPPER_A, UPPER_B, LOWER_A, LOWER_B -> """
                    The value is 6 times the line in eatd.txt, counted from 0, plus 0 to 5 for the corners that
                    the blend covers: 1 and 2, 0 and 2, 0 and 1, 0, 1, or 2. White (255) is no blend.""";
            case LANDSCAPE_NAMES -> """
                    Each line is the game's name for a landscape, which is a thing on the ground such as a tree,
                    a rock or a wall, for emla.png.""";
            case LANDSCAPE -> """
                    The value is the landscape's line in eald.txt, counted from 0. Yellow (red 255, green 255,
                    blue 0) is nothing.""";
            case FILE_START, LOGIC_START, GROUP_END, EDITOR_START, FILE_END ->
                throw new IllegalArgumentException(section + " has no file");
        };
    }
}
