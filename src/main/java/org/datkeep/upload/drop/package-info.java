/** What a game gives to the drop zone, and the secret links that a browser gets from it. */
@NullMarked
package org.datkeep.upload.drop;

import org.jspecify.annotations.NullMarked;
