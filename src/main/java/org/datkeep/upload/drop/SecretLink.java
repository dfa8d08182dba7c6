package org.datkeep.upload.drop;

import io.quarkus.runtime.annotations.RegisterForReflection;

/**
 * An uploader's way back to what they published.
 *
 * @param kind the list in which a browser remembers it
 * @param offer what the link lets them do, as its text
 * @param file the hash of what they published
 */
@RegisterForReflection
public record SecretLink(String kind, String label, String offer, String url, String file) {}
