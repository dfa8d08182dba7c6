/** The map tools on the command line. */
@NullMarked
package org.datkeep.map.command;

import org.jspecify.annotations.NullMarked;
