package org.datkeep.upload;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.datkeep.file.Spool;
import org.datkeep.format.binary.FormatException;
import org.datkeep.format.binary.FormatException.Code;
import org.datkeep.format.binary.Sizes;
import org.datkeep.format.binary.Text;
import org.datkeep.format.zip.ZipArchive;
import org.datkeep.text.Params;
import org.datkeep.text.Refusal;
import org.datkeep.web.Caller;
import org.datkeep.web.form.Form;
import org.datkeep.web.limit.MemoryBudget;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * The files and fields of one request: a raw body, a form, and any zips in either. It is filled on one thread at a time
 * while the request arrives, and then read by the request's action. Closing it deletes its temporary files.
 */
public final class Upload implements AutoCloseable {
    /** The field that holds the files, and the one that a raw body stands for. */
    public static final String FILE_FIELD = "file";

    private static final int PIECE_BYTES = 64 * 1024;

    /** A whole game has some 30 files to a map, so several folders may together hold this many times a zip's entries. */
    private static final int ROOM_FOR_FOLDERS = 5;
    /** What a route takes. */
    public enum Shape {
        /** One file, which is refused at its first bad byte. */
        ONE_FILE,
        /** Any number of files and fields. A bad file is reported in its turn, since good ones may follow it. */
        FORM,
        /** A form that brings one file to work on. That is not parsed until the work has its turn, so waiting costs no memory. */
        JOB
    }

    private record Part(String field, String name, Spool bytes) {}

    /** The first file is parsed as it arrives. That is given up if it fails or a second comes, and it is read from disk in its turn. */
    private record First(MemoryBudget.Lease memory, FileParsing parsing) {}

    private final Shape shape;
    private final FileTypes types;
    private final Limits limits;
    private final MemoryBudget.Lease memory;
    private final Consumer<UploadEvent> events;

    private final List<Part> arrived = new ArrayList<>();
    private List<Part> parts = List.of();
    private Map<String, List<String>> fields = Map.of();
    private @Nullable First first;
    private boolean firstIsArriving;
    private boolean loneIsRead;
    private boolean stored;
    private @Nullable ReceivedFile lone;

    public Upload(
            Shape shape, FileTypes types, Limits limits, MemoryBudget.Lease memory, Consumer<UploadEvent> events) {
        this.shape = shape;
        this.types = types;
        this.limits = limits;
        this.memory = memory;
        this.events = events;
    }

    // Arriving.

    /** @param declaredSize negative if not known */
    void beginFile(String field, String name, long declaredSize) throws IOException {
        boolean isFile = field.equals(FILE_FIELD);
        if (shape == Shape.ONE_FILE && (!isFile || !arrived.isEmpty())) {
            throw isFile ? Refusal.invalid("Send one file in a request, or several in a zip.") : noFile();
        }
        if (arrived.size() == limits.zip().entries()) {
            throw limits.zip().tooManyEntries();
        }
        if (!arrived.isEmpty()) {
            last().seal();
        }
        firstIsArriving = isFile
                && shape != Shape.JOB
                && arrived.stream().noneMatch(part -> part.field().equals(FILE_FIELD));
        arrived.add(new Part(field, name, new Spool()));
        if (firstIsArriving) {
            MemoryBudget.Lease share = memory.part();
            first = new First(share, new FileParsing(name, declaredSize, types, reading(last(), share, events)));
        } else if (isFile) {
            giveUpFirst();
        }
    }

    private void giveUpFirst() {
        if (first != null) {
            first.memory.close();
            first = null;
        }
    }

    void feed(byte[] piece) {
        if (firstIsArriving && first != null) {
            try {
                first.parsing.feed(piece);
            } catch (RuntimeException e) {
                if (shape == Shape.ONE_FILE) {
                    throw e;
                }
                giveUpFirst();
            }
        }
        last().append(piece);
    }

    private Spool last() {
        return arrived.get(arrived.size() - 1).bytes();
    }

    /** @param values of each field, from the form and then from the query */
    void end(Map<String, List<String>> values) {
        fields = values;
        if (shape == Shape.ONE_FILE && arrived.isEmpty()) {
            throw noFile();
        }
        // The multipart decoder drops commas, semicolons and the like from a name, so our script sends the names too.
        List<String> names = values.getOrDefault("fileName", List.of());
        parts = IntStream.range(0, arrived.size())
                .mapToObj(i -> names.size() == arrived.size()
                        ? new Part(
                                arrived.get(i).field(),
                                Text.printable(names.get(i)),
                                arrived.get(i).bytes())
                        : arrived.get(i))
                // A browser sends a file field that was left alone as an empty file without a name.
                .filter(part -> shape == Shape.ONE_FILE
                        || !part.name().isEmpty()
                        || part.bytes().size() > 0)
                .toList();
    }

    /** For a file that was once taken as one, and so must never be read as a list. */
    void markAsStored() {
        stored = true;
    }

    /** Brings one file from somewhere other than a request. */
    public Upload from(String name, long declaredSize, InputStream in) throws IOException {
        beginFile(FILE_FIELD, name, declaredSize);
        pour(in, this::feed);
        end(Map.of());
        return this;
    }

    private static Refusal noFile() {
        return Refusal.invalid(
                "Send the file as the whole body, or as the multipart field \"file\", with a file name.");
    }

    // The game's files.

    /** The only file that was sent. Empty if that is a zip with a list of files. */
    public Optional<ReceivedFile> lone() {
        Part part = onlyPart();

        if (!loneIsRead) {
            try {
                lone = first == null || isZip(part)
                        ? whole(part, memory.part(), first == null ? event -> {} : events)
                                .orElse(null)
                        : first.parsing.finish(part.name());
                loneIsRead = true;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (RuntimeException e) {
                giveUpFirst();
                throw e;
            }
        }
        return Optional.ofNullable(lone);
    }

    /** Applies the action to the only file of a type that was sent, by itself or in a zip. */
    public <T> T withOnly(FileType<?> type, Function<ReceivedFile, T> action) {
        return lone().map(action).orElseGet(() -> {
            String slug = type.names().slug();
            // Counted first, since the action may store the file.
            if (FileResult.results(eachFile(file -> file.type().equals(type)))
                            .filter(own -> own)
                            .count()
                    > 1) {
                throw Refusal.invalid("The zip holds more than one " + slug + ". Send one.");
            }
            List<FileResult<T>> items = eachFile(action);
            return FileResult.results(items)
                    .findFirst()
                    .orElseThrow(() -> items.stream()
                            .flatMap(item -> Stream.ofNullable(item.error()))
                            .filter(problem ->
                                    !Set.of("unknown-format", "wrong-kind").contains(problem.code()))
                            .findFirst()
                            .map(Refusal::of)
                            .orElseGet(() -> Refusal.unusable(
                                    "wrong-kind", "The zip holds no " + slug + "." + type.ifNoneInZip())));
        });
    }

    /** A file or a map's folder that was sent, by itself or in a zip. */
    public interface Entry {
        String name();

        /** Parses the entry and applies the action to it. A bad entry throws its refusal. */
        <T> T read(Function<ReceivedFile, T> action);
    }

    public List<Entry> entries() {
        List<Part> files = partsOf(FILE_FIELD);
        if (files.isEmpty()) {
            throw Refusal.invalid("Choose a file first.");
        }
        names(files); // refuses a form that is past a zip's limits
        List<Entry> entries = new ArrayList<>();
        for (Part part : files) {
            List<String> zipped = zippedNames(part);
            if (zipped.isEmpty()) {
                entries.add(entry(entries, part, -1, part.name()));
            }
            for (int i = 0; i < zipped.size(); i++) {
                entries.add(entry(entries, part, i, zipped.get(i)));
            }
        }
        if (entries.size() > limits.zip().entries()) {
            throw limits.zip().tooManyEntries();
        }
        return entries;
    }

    private List<String> zippedNames(Part part) {
        try (ZipArchive zip = isZip(part) ? open(part) : null) {
            return zip == null || ZipItem.isOneFolder(zip, types)
                    ? List.of()
                    : ZipItem.in(zip, types).stream()
                            .map(item -> item.name(part.name()))
                            .toList();
        } catch (IOException | FormatException reportedWhenRead) {
            return List.of();
        }
    }

    private Entry entry(List<Entry> all, Part part, int indexInZip, String name) {
        int number = all.size() + 1;
        return new Entry() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public <T> T read(Function<ReceivedFile, T> action) {
                List<T> result = new ArrayList<>();
                List<RuntimeException> failures = new ArrayList<>();
                Function<ReceivedFile, Boolean> listed = file -> {
                    try {
                        memory.take(file.bytesInAList());
                        return result.add(action.apply(file));
                    } catch (RuntimeException e) {
                        return failures.add(e);
                    }
                };
                try (MemoryBudget.Lease share = memory.part();
                        ZipArchive zip = indexInZip < 0 ? null : open(part)) {
                    if (zip == null) {
                        var unused = (partsOf(FILE_FIELD).size() == 1 ? lone() : whole(part, share, event -> {}))
                                .map(listed)
                                .orElseThrow(() -> Refusal.unusable("wrong-kind", "The zip holds no known file."));
                    } else {
                        var error = Upload.this
                                .read(zip, ZipItem.in(zip, types).get(indexInZip), name, listed)
                                .error();
                        if (error != null) {
                            throw Refusal.of(error);
                        }
                    }
                    if (!failures.isEmpty()) {
                        throw failures.get(0);
                    }
                    return result.get(0);
                } catch (IOException | RuntimeException e) {
                    throw Refusal.of(e);
                } finally {
                    events.accept(new UploadEvent.Entry(number, all.size(), new FileResult<>(name, null, null)));
                }
            }
        };
    }

    /** Applies the action to each file, those in zips too. One that fails does not stop the rest. */
    public <T> List<FileResult<T>> eachFile(Function<ReceivedFile, T> action) {
        return eachFile(name -> 0, action);
    }

    /** @param turn of a file, by its name. The files of one zip stay together */
    public <T> List<FileResult<T>> eachFile(ToIntFunction<String> turn, Function<ReceivedFile, T> action) {
        List<Part> files = partsOf(FILE_FIELD);
        if (files.isEmpty()) {
            throw Refusal.invalid("Choose a file first.");
        }
        if (shape == Shape.ONE_FILE && lone().isPresent()) {
            return List.of(new FileResult<>(files.get(0).name(), action.apply(lone().get()), null));
        }
        names(files); // refuses a form that is past a zip's limits
        int total = files.stream().mapToInt(this::results).sum();
        if (total > limits.zip().entries()) {
            throw limits.zip().tooManyEntries();
        }
        // Paid before the action, which may store the file, and whose result must then not be lost.
        Function<ReceivedFile, T> listed = file -> {
            memory.take(file.bytesInAList());
            return action.apply(file);
        };
        List<FileResult<T>> items = new ArrayList<>();
        Consumer<FileResult<T>> done = item -> {
            items.add(item);
            // A form's results are parts of its answer, which comes at the end.
            events.accept(new UploadEvent.Entry(
                    items.size(),
                    total,
                    shape == Shape.ONE_FILE ? item : new FileResult<>(item.name(), null, item.error())));
        };
        // Worked out only when there are several to compare, since it opens each zip.
        Map<Part, Integer> firstTurns = new HashMap<>();
        Comparator<Part> inTurn = Comparator.comparing(file -> firstTurns.computeIfAbsent(
                file, part -> names(List.of(part)).stream().mapToInt(turn).min().orElse(0)));
        for (Part part : files.stream().sorted(inTurn).toList()) {
            try (MemoryBudget.Lease share = memory.part()) {
                Optional<ReceivedFile> file = files.size() == 1 ? lone() : whole(part, share, event -> {});
                if (file.isPresent()) {
                    done.accept(new FileResult<>(part.name(), listed.apply(file.get()), null));
                    continue;
                }
                try (ZipArchive zip = open(part)) {
                    ZipItem.in(zip, types).stream()
                            .sorted(Comparator.comparingInt(item -> turn.applyAsInt(item.path())))
                            .forEach(item -> done.accept(read(zip, item, item.name(part.name()), listed)));
                }
            } catch (IOException | RuntimeException e) {
                done.accept(FileResult.failed(part.name(), e));
            }
        }
        return items;
    }

    /** Parses a part from its spool. Empty if it is a zip that no type takes as one file. */
    private Optional<ReceivedFile> whole(Part part, MemoryBudget.Lease share, Consumer<UploadEvent> told)
            throws IOException {
        FileType.Reading reading = reading(part.bytes(), share, told);
        if (!isZip(part)) {
            FileParsing parsing = new FileParsing(part.name(), part.bytes().size(), types, reading);
            try (InputStream in = part.bytes().open()) {
                pour(in, parsing::feed);
            }
            return Optional.of(parsing.finish(part.name()));
        }
        try (ZipArchive zip = open(part)) {
            if (!stored && !ZipItem.isOneFolder(zip, types)) {
                return Optional.empty();
            }
            for (FileType<?> type : types.all()) {
                Optional<?> content = type.readFolder(zip, reading);
                if (content.isPresent()) {
                    if (part.bytes().size() > limits.bytes(type)) {
                        throw Sizes.tooLarge("A " + type.names().slug(), limits.bytes(type));
                    }
                    return Optional.of(new ReceivedFile(part.name(), part.bytes(), type, content.get(), share));
                }
            }
            return Optional.empty();
        }
    }

    private int results(Part part) {
        try (ZipArchive zip = isZip(part) ? open(part) : null) {
            return zip == null || ZipItem.isOneFolder(zip, types)
                    ? 1
                    : ZipItem.in(zip, types).size();
        } catch (IOException | FormatException reportedWhenRead) {
            return 1;
        }
    }

    /** A folder becomes a zip of its own on disk, so memory holds one item at a time. */
    private <T> FileResult<T> read(ZipArchive zip, ZipItem item, String name, Function<ReceivedFile, T> action) {
        try (MemoryBudget.Lease share = memory.part();
                Spool bytes = new Spool()) {
            ReceivedFile file;
            if (item.folder()) {
                bytes.fill(out -> zip.copy(item.entries(), item::within, out));
                file = whole(new Part(FILE_FIELD, name + ".zip", bytes), share, event -> {})
                        .orElseThrow(() -> Refusal.unusable("wrong-kind", "This folder's files are there twice."));
            } else {
                ZipArchive.Entry entry = item.entries().get(0);
                FileParsing parsing = new FileParsing(name, entry.size(), types, reading(bytes, share, event -> {}));
                entry.unpack(piece -> {
                    parsing.feed(piece);
                    bytes.append(piece);
                });
                file = parsing.finish(name);
            }
            return new FileResult<>(name, action.apply(file), null);
        } catch (IOException | RuntimeException e) {
            return FileResult.failed(name, e);
        }
    }

    /** The only file that was sent, as a zip, whatever is in it. The caller closes it. */
    public Optional<ZipArchive> openAsZip() throws IOException {
        Part part = onlyPart();
        if (isZip(part)) {
            return Optional.of(open(part));
        }
        var unused = types.detect(head(part), part.bytes().size()); // refuses, by its name, what no game knows
        return Optional.empty();
    }

    /** The file of another field, if it is a zip. The caller closes it. */
    public Optional<ZipArchive> openAsZip(String field) throws IOException {
        Optional<Part> part = partsOf(field).stream().findFirst();
        return part.isPresent() && isZip(part.get()) ? Optional.of(open(part.get())) : Optional.empty();
    }

    /** The names of the files, those in zips too, without unpacking anything. */
    public List<String> fileNames() {
        return names(partsOf(FILE_FIELD));
    }

    /** The limits of one zip hold for the form as a whole, or many small zips would multiply them. */
    private List<String> names(List<Part> files) {
        List<String> names = new ArrayList<>();
        long bytes = 0;
        for (Part part : files) {
            try (ZipArchive zip = isZip(part) ? open(part) : null) {
                if (zip == null) {
                    names.add(part.name());
                } else {
                    zip.entries().forEach(entry -> names.add(entry.name()));
                }
                bytes += zip == null ? part.bytes().size() : zip.unpackedBytes();
            } catch (IOException | FormatException reportedWhenRead) {
                names.add(part.name());
            }
            if (names.size() > mostEntries()) {
                throw limits.zip().tooManyEntries();
            }
            if (bytes > limits.zip().bytes()) {
                throw Sizes.tooLarge("Unpacked, an upload", limits.zip().bytes());
            }
        }
        return names;
    }

    // Fields, and files that are no game's.

    /** From the form, or else from the query. */
    public @Nullable String field(String name) {
        return fields.getOrDefault(name, List.of()).stream().findFirst().orElse(null);
    }

    public Set<String> values(String name) {
        return Set.copyOf(fields.getOrDefault(name, List.of()));
    }

    /** Its fields, for what is done with any form. */
    public Form form(Caller caller) {
        return new Form(caller, fields, this::fingerprint);
    }

    /** Differs whenever any of its files does. */
    public String fingerprint() {
        return parts.stream().map(part -> part.bytes().sha256()).collect(Collectors.joining());
    }

    public boolean has(String fileField) {
        return !partsOf(fileField).isEmpty();
    }

    public boolean flag(String name) {
        String value = requireNonNullElse(Params.given(field(name)), "false");
        if (!value.matches("(?i)true|false")) {
            throw Refusal.invalid(name + " must be true or false.");
        }
        return Boolean.parseBoolean(value);
    }

    /** The content of a file field. Empty if the field was left alone. */
    public Optional<byte[]> bytes(String field, long maxBytes) {
        return partsOf(field).stream().findFirst().map(part -> contentOf(part, maxBytes));
    }

    /** Like {@link #bytes}, for a field that takes a few files: each one's name and content. */
    public List<Map.Entry<String, byte[]>> files(String field, int maxCount, int maxBytes) {
        if (partsOf(field).size() > maxCount) {
            throw Refusal.invalid(field + " takes at most " + maxCount + " files.");
        }
        return partsOf(field).stream()
                .map(part -> Map.entry(part.name(), contentOf(part, maxBytes)))
                .toList();
    }

    public String nameOf(String field) {
        return partsOf(field).stream().map(Part::name).findFirst().orElse("");
    }

    /** The content of one of the {@link #fileNames}. */
    public byte[] bytesOfFile(String name, int maxBytes) {
        for (Part part : partsOf(FILE_FIELD)) {
            if (part.name().equals(name)) {
                return contentOf(part, maxBytes);
            }
            try (ZipArchive zip = isZip(part) ? open(part) : null) {
                for (ZipArchive.Entry entry : zip == null ? List.<ZipArchive.Entry>of() : zip.entries()) {
                    if (entry.name().equals(name)) {
                        return contentOf(entry, maxBytes);
                    }
                }
            } catch (IOException | FormatException ignored) {
                // No name came from a zip that cannot be opened.
            }
        }
        throw Refusal.notFound("file");
    }

    private byte[] contentOf(Part part, long maxBytes) {
        requireWithin(part.name(), part.bytes().size(), maxBytes);
        memory.take(part.bytes().size());
        return part.bytes().all();
    }

    private byte[] contentOf(ZipArchive.Entry entry, int maxBytes) {
        requireWithin(entry.name(), entry.size(), maxBytes);
        memory.take(3 * entry.size());
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        try {
            entry.unpack(content::writeBytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (FormatException e) {
            throw Refusal.of(new FormatException(e.code(), entry.name() + ": " + e.getMessage()));
        }
        return content.toByteArray();
    }

    private static void requireWithin(String name, long size, long maxBytes) {
        if (size > maxBytes) {
            throw Refusal.of(Sizes.tooLarge("The file " + name, maxBytes));
        }
    }

    // What the work on it needs.

    public Limits limits() {
        return limits;
    }

    public MemoryBudget.Lease memory() {
        return memory;
    }

    /** Tells a client that follows the upload that long work has come to its next part. */
    public void step(String label) {
        events.accept(new UploadEvent.Step(label));
    }

    private FileType.Reading reading(Spool bytes, MemoryBudget.Lease share, Consumer<UploadEvent> told) {
        return new FileType.Reading(bytes, limits, share, told);
    }

    private Part onlyPart() {
        List<Part> files = partsOf(FILE_FIELD);
        if (files.size() != 1) {
            throw Refusal.invalid("Send one file, as the whole body or as the field \"file\".");
        }
        return files.get(0);
    }

    private List<Part> partsOf(String field) {
        return parts.stream().filter(part -> part.field().equals(field)).toList();
    }

    private static boolean isZip(Part part) throws IOException {
        return ZipArchive.looksLike(head(part));
    }

    private static byte[] head(Part part) throws IOException {
        try (InputStream in = part.bytes().open()) {
            return in.readNBytes(FileTypes.HEAD_BYTES);
        }
    }

    private ZipArchive open(Part part) throws IOException {
        ZipArchive zip = ZipArchive.open(part.bytes().seal(), limits.zip(), mostEntries());
        if (zip.count() == 0) {
            zip.close();
            throw new FormatException(Code.UNKNOWN_FORMAT, "The zip has no files in it.");
        }
        if (zip.listed() > limits.zip().entries()
                && ZipItem.foldersIn(zip, types).size() < 2) {
            zip.close();
            throw limits.zip().tooManyEntries();
        }
        return zip;
    }

    private int mostEntries() {
        return (int) Math.min(
                Integer.MAX_VALUE, (long) ROOM_FOR_FOLDERS * limits.zip().entries());
    }

    private static void pour(InputStream in, ZipArchive.Sink into) throws IOException {
        for (byte[] piece = in.readNBytes(PIECE_BYTES); piece.length > 0; piece = in.readNBytes(PIECE_BYTES)) {
            into.accept(piece);
        }
    }

    /** It never fails, since the upload may be stored by now, and its answer must still go out. */
    @Override
    public void close() {
        // A refused request can linger, and must not keep what its lease no longer pays for.
        giveUpFirst();
        lone = null;
        for (Part part : arrived) {
            try {
                part.bytes().close();
            } catch (IOException e) {
                Logger.getLogger(Upload.class).warn("An upload's temporary file could not be deleted", e);
            }
        }
    }
}
