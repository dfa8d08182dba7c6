package org.datkeep.format.cultures;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class GridTest {
    private final Grid grid = new Grid(5, 6);

    @Test
    void aNeighbourIsOneStepAwayAndTheOppositeDirectionLeadsBack() {
        for (int y = 1; y <= 4; y++) {
            for (int direction = 0; direction < Grid.DIRECTIONS; direction++) {
                int toX = Grid.neighbourX(3, y, direction);
                int toY = Grid.neighbourY(y, direction);
                assertThat(Grid.distance(3, y, toX, toY)).isEqualTo(1);
                assertThat(grid.neighbour(toX, toY, (direction + 3) % Grid.DIRECTIONS))
                        .isEqualTo(grid.index(3, y));
            }
        }
        assertThat(grid.neighbour(9, 1, 1)).isEqualTo(Grid.OUTSIDE);
    }

    @Test
    void aTriangleIsTouchedByItsThreeCornersAndThreeMidpoints() {
        int[] touches = new int[2 * 5 * 6];
        int[] triangles = new int[Grid.MAX_TOUCHING];
        for (int y = 0; y < grid.microHeight(); y++) {
            for (int x = 0; x < grid.microWidth(); x++) {
                int count = grid.touchingWrapped(x, y, triangles);
                assertThat(count).isEqualTo(Grid.isMacro(x, y) ? 6 : 2);
                Arrays.stream(triangles, 0, count).forEach(triangle -> touches[triangle]++);
            }
        }
        assertThat(touches).containsOnly(6);
    }

    @Test
    void trianglesOutsideTheMapAreDropped() {
        int[] triangles = new int[Grid.MAX_TOUCHING];
        assertThat(Arrays.copyOf(triangles, grid.touching(0, 0, triangles))).containsExactly(0, 1);
    }
}
