package org.datkeep.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.datkeep.format.gamecube.SaveFile;
import org.datkeep.site.Games;
import org.datkeep.testing.SaveBuilder;
import org.datkeep.testing.Straight;
import org.datkeep.upload.FileType;
import org.datkeep.upload.FileTypes;

/** The first bytes of each kind of file. */
final class DetectorTarget extends Target<FileType<?>> {
    @Override
    protected List<byte[]> samples() {
        return Stream.of(
                        Straight.ride().bytes(),
                        SmallMaps.dat(1, 1),
                        SmallMaps.c2m(),
                        SaveBuilder.xd().gci(),
                        SaveBuilder.xd().datel())
                .map(file -> Arrays.copyOf(file, 512))
                .toList();
    }

    @Override
    protected FileType<?> parse(byte[] file) {
        SaveFile.looksLike(file, file.length);
        return Games.TYPES.detect(head(file), file.length);
    }

    /** An upload of unknown size is taken for the same kind. */
    @Override
    protected void use(FileType<?> kind, byte[] file) {
        unlessRefused(() -> Games.TYPES.detect(head(file), -1))
                .ifPresent(unsized -> assertThat(unsized).isEqualTo(kind));
    }

    private static byte[] head(byte[] file) {
        return Arrays.copyOf(file, Math.min(file.length, FileTypes.HEAD_BYTES));
    }

    @Override
    protected int rounds() {
        return 1000;
    }
}
