package org.datkeep.web;

import io.quarkus.runtime.annotations.RegisterForReflection;

/** A generated download: a name and bytes. */
@RegisterForReflection
@SuppressWarnings("ArrayRecordComponent") // never compared
public record MadeFile(String fileName, byte[] content) implements Attachment {}
