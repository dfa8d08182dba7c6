/** The playtime editor on the command line. */
@NullMarked
package org.datkeep.save.command;

import org.jspecify.annotations.NullMarked;
