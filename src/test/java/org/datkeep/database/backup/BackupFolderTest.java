package org.datkeep.database.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.datkeep.database.Login;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** Each test gives a folder with four backups a disk of its own size, because other programs write to the real one. */
class BackupFolderTest {
    @RegisterExtension
    static final Databases DATABASES = new Databases();

    private static Login site;
    private static byte[] backup;

    private final List<Path> nights = new ArrayList<>();

    @TempDir
    Path path;

    @BeforeAll
    static void makeASite() throws Exception {
        site = DATABASES.empty();
        try (BackupFile dump = BackupFile.open(Dump.newest().zip())) {
            Restore.into(site, dump);
        }
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        Backup.write(site, zip);
        backup = zip.toByteArray();
    }

    @BeforeEach
    void fillTheFolder() throws IOException {
        for (int day = 1; day <= 4; day++) {
            nights.add(Files.write(path.resolve("datkeep-2020010" + day + "T040000Z.zip"), backup));
        }
    }

    private BackupFolder withRoomFor(double backups) {
        return new BackupFolder(
                path, () -> (long) (backups * backup.length) - FileUtils.sizeOfDirectory(path.toFile()));
    }

    private List<Path> left() {
        return nights.stream().filter(Files::exists).toList();
    }

    @Test
    void onlyAsManyOldBackupsGoAsTheNewOneNeeds() throws IOException {
        withRoomFor(5.5).makeRoom(site);
        assertThat(left()).isEqualTo(nights);

        withRoomFor(3.5).makeRoom(site);
        assertThat(left()).isEqualTo(nights.subList(2, 4));
    }

    @Test
    void backupsLeaveTheReserveButTheLastGoodOneStays() throws IOException {
        Files.writeString(nights.get(3), "damaged");

        assertThatThrownBy(() -> withRoomFor(1.5).makeRoom(site)).hasMessageContaining("has no room for a backup");

        assertThat(left()).isEqualTo(nights.subList(2, 4));
    }

    @Test
    void noBackupGoesForAReserveThatItsDiskCannotHold() {
        assertThatThrownBy(() -> withRoomFor(-10).makeRoom(site)).hasMessageContaining("has no room for a backup");

        assertThat(left()).isEqualTo(nights);
    }

    @Test
    void noBackupGoesForOneThatCannotFit() throws IOException {
        Files.writeString(nights.get(0), "The site was small then.");
        Files.delete(nights.get(1));
        Files.delete(nights.get(2));

        assertThatThrownBy(() -> withRoomFor(1.5).makeRoom(site)).hasMessageContaining("has no room for a backup");

        assertThat(left()).containsExactly(nights.get(0), nights.get(3));
    }

    @Test
    void writingStopsAtTheReserve() {
        ByteArrayOutputStream written = new ByteArrayOutputStream();

        assertThatThrownBy(() -> Backup.write(site, written, () -> backup.length / 2 - written.size()))
                .hasMessageContaining("the database's reserve");

        assertThat(written.size()).isLessThanOrEqualTo(backup.length / 2);
    }

    @Test
    void theNewBackupIsKeptWhateverItsDateAndOnlyOurOwnLeftoversGo() throws IOException {
        Path abandoned =
                Files.setLastModifiedTime(Files.createFile(path.resolve(".datkeep-1.tmp")), FileTime.fromMillis(0));
        Path beingWritten = Files.createFile(path.resolve(".datkeep-2.tmp"));
        Path byHand = Files.createFile(path.resolve("before-the-upgrade.zip"));
        BackupFolder folder = withRoomFor(10_000);

        folder.makeRoom(site);
        folder.keepOnly(2, nights.get(0));

        assertThat(left()).containsExactly(nights.get(0), nights.get(3));
        assertThat(abandoned).doesNotExist();
        assertThat(List.of(beingWritten, byHand)).allMatch(Files::exists);
    }
}
