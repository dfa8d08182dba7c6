/** Splits the gap between two rides into causes that add up to it (docs/formats/replay-causes.md). */
@NullMarked
package org.datkeep.format.replay.causes;

import org.jspecify.annotations.NullMarked;
