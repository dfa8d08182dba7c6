/** Gives each client a share of connections, work, memory and requests a minute. */
@NullMarked
package org.datkeep.web.limit;

import org.jspecify.annotations.NullMarked;
