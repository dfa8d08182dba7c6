/** The handlers that see every request before any resource does. */
@NullMarked
package org.datkeep.web.guard;

import org.jspecify.annotations.NullMarked;
