/**
 * The one way in for files. It knows no game: each plugs in with a {@link org.datkeep.upload.FileType}, and with a
 * {@link org.datkeep.upload.drop.DropTarget} for the drop zone.
 *
 * <p>A request takes these steps, which {@link org.datkeep.upload.Uploads} has from top to bottom:
 *
 * <ol>
 *   <li>It is counted against its caller's rate, and gets one lease on the memory that all uploads share.
 *   <li>{@code BodyPump} hands its body, piece by piece and on a worker, to an {@link org.datkeep.upload.Upload}.
 *   <li>That writes each file to disk. It also parses the first as it arrives, since most requests bring only one.
 *   <li>The resource's action gets the whole upload. Further files, and those in a zip, are parsed one at a time as it
 *       asks for them, so that only one is in memory.
 *   <li>The answer is rendered on the same worker. {@code UploadResponse} sends the bytes, and the lease ends.
 * </ol>
 *
 * The command line, and a stored file that is read again, enter at step 3.
 */
@NullMarked
package org.datkeep.upload;

import org.jspecify.annotations.NullMarked;
