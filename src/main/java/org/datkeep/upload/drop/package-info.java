/** Has the interface through which a game joins the drop zone, and keeps each browser's secret links. */
@NullMarked
package org.datkeep.upload.drop;

import org.jspecify.annotations.NullMarked;
