/** The queue, the evidence on a run, reports, and staff's work on players' names. */
@NullMarked
package org.datkeep.run.moderation;

import org.jspecify.annotations.NullMarked;
