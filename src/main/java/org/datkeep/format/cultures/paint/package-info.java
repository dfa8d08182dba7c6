/** Turns a picture into a map, and a map into that picture (docs/formats/cultures-painting.md). */
@NullMarked
package org.datkeep.format.cultures.paint;

import org.jspecify.annotations.NullMarked;
