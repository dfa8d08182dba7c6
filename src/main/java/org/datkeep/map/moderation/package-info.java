/** Moderating the map library. */
@NullMarked
package org.datkeep.map.moderation;

import org.jspecify.annotations.NullMarked;
