package org.datkeep.map.tools;

import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.datkeep.format.cultures.paint.PaintWarning;

/**
 * Shows what a picture would become.
 *
 * @param picture a PNG in Base64
 * @param heights one byte for each cell, row by row, in Base64
 */
@RegisterForReflection(targets = {PaintingPreview.class, PaintWarning.class})
public record PaintingPreview(int width, int height, String picture, String heights, List<PaintWarning> warnings) {}
