/** The host's settings. */
@NullMarked
package org.datkeep.setting;

import org.jspecify.annotations.NullMarked;
