/** Adding, renaming and removing custom tracks. */
@NullMarked
package org.datkeep.run.track.admin;

import org.jspecify.annotations.NullMarked;
