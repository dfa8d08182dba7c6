/** What the games' commands share: reading, writing and printing. */
@NullMarked
package org.datkeep.command;

import org.jspecify.annotations.NullMarked;
