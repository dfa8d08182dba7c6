/**
 * Every file comes in through this package, which knows no game. A game plugs in with a {@link org.datkeep.upload.FileType}.
 * {@link org.datkeep.upload.Uploads} has a request's steps from top to bottom.
 */
@NullMarked
package org.datkeep.upload;

import org.jspecify.annotations.NullMarked;
