package org.datkeep.format.cultures.text;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.datkeep.format.binary.Text;

/** The game's text format for tables and map scripts. Names and keys repeat, and are matched ignoring case. */
public record Ini(List<IniRecord> records) {
    /** Reads an .ini, .inc or .cif file. A .cif is in the given code page, which for the others is only a hint. */
    public static Ini read(byte[] file, Charset codePage) {
        return parse(decode(file, codePage));
    }

    static String decode(byte[] file, Charset codePage) {
        return Cif.looksLike(file) || Cif.isOfFirstGame(file)
                ? new String(Cif.decode(file), codePage)
                : Text.decode(file, codePage);
    }

    public static Ini parse(String text) {
        return new Ini(new IniParser().parse(text, IniParser.Includes.NONE));
    }

    public List<IniRecord> records(String name) {
        return records.stream()
                .filter(record -> record.name().equalsIgnoreCase(name))
                .toList();
    }

    /** The entries with this key in all records of this name. */
    public List<IniEntry> entries(String name, String key) {
        return records(name).stream()
                .flatMap(record -> record.all(key).stream())
                .toList();
    }

    /** The first value of the first such entry. */
    public Optional<Integer> number(String name, String key) {
        return entries(name, key).stream().findFirst().flatMap(entry -> entry.number(0));
    }
}
