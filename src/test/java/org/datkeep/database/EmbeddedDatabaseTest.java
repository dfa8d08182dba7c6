package org.datkeep.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedDatabaseTest {
    @TempDir
    Path folder;

    @Test
    void itsFolderIsPrivateAndFailedStatementsLeaveNothingInItsLog() throws Exception {
        Path programs = Files.createDirectory(folder.resolve("programs"));
        for (Path open : List.of(folder, programs)) {
            Files.setPosixFilePermissions(open, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
        try (EmbeddedDatabase database = EmbeddedDatabase.start(folder);
                Connection connection = database.login().connect()) {
            Jdbc.update(connection, "create table note (text text check (text = ''))");
            for (String statement : List.of("insert into note values (?)", "select ?::text::int")) {
                assertThatThrownBy(() -> Jdbc.update(connection, statement, "hush"))
                        .hasMessageContaining("hush");
            }
            assertThat(Jdbc.list(connection, "show max_wal_size", row -> row.getString(1)))
                    .containsExactly("128MB");
        }
        assertThat(Files.readString(folder.resolve("postgres.log")))
                .contains("ready to accept connections")
                .doesNotContain("hush", "ERROR", "STATEMENT");
        for (Path closed : List.of(folder, programs)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(closed)))
                    .isEqualTo("rwx------");
        }
    }

    @Test
    void anUpgradeRunsItsOwnProgramsOnTheOldData() throws Exception {
        try (EmbeddedDatabase database = EmbeddedDatabase.start(folder);
                Connection connection = database.login().connect()) {
            Jdbc.update(connection, "create table note as select 'kept' as text");
        }
        Path earlier = folder.resolve("programs/0123456789abcdef");
        try (Stream<Path> builds = Files.list(folder.resolve("programs"))) {
            Files.move(builds.findFirst().orElseThrow(), earlier);
        }
        Files.writeString(earlier.resolve("bin/pg_ctl"), "#!/bin/sh\nexit 1\n");

        try (EmbeddedDatabase database = EmbeddedDatabase.start(folder);
                Connection connection = database.login().connect()) {
            assertThat(Jdbc.list(connection, "select text from note", row -> row.getString(1)))
                    .containsExactly("kept");
        }
    }

    @Test
    void aFolderThatAllUsersShareIsLeftToThem() throws Exception {
        Files.setAttribute(folder, "unix:mode", 01777);

        assertThatThrownBy(() -> EmbeddedDatabase.start(folder)).hasMessageContaining("all users share");
        assertThat(Files.getPosixFilePermissions(folder)).hasSize(9);
    }

    @Test
    void aPathThatAShellWouldReadIsNoHindranceAndAFailureNamesItsCause() throws Exception {
        Path data = folder.resolve("Bj\u00f6rn $x `y` \"z\"");
        try (EmbeddedDatabase database = EmbeddedDatabase.start(data);
                Connection connection = database.login().connect()) {
            assertThat(Jdbc.list(connection, "show data_directory", row -> row.getString(1)))
                    .containsExactly(data.toRealPath().resolve("postgres").toString());
        }
        Path programs = Path.of(Files.readString(data.resolve("programs.path")));
        try {
            try (Stream<Path> swept = Files.walk(programs)) {
                Files.delete(swept.filter(file -> file.endsWith("bin/postgres"))
                        .findFirst()
                        .orElseThrow());
            }
            EmbeddedDatabase.start(data).close();

            Files.writeString(data.resolve("postgres/postgresql.auto.conf"), "work_mem = 'much'");
            assertThatThrownBy(() -> EmbeddedDatabase.start(data)).hasMessageContaining("contains errors");
            assertThat(data.resolve("programs.path")).hasContent(programs.toString());
        } finally {
            FileUtils.deleteDirectory(programs.toFile());
        }
    }

    @Test
    void theWatchdogMakesNoClusterWhereOneHasGone() throws Exception {
        try (DataFolder data = DataFolder.claim(folder)) {
            assertThatThrownBy(new Postmaster(Programs.of(data), 1)::start).hasMessageContaining("postgres.log");
            assertThat(data.cluster()).doesNotExist();
        }
    }
}
