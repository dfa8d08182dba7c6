package org.datkeep.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.qute.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.datkeep.map.MapType;
import org.datkeep.testing.Zip;
import org.datkeep.upload.FileType;
import org.datkeep.upload.FileTypes;
import org.datkeep.upload.Intake;
import org.datkeep.upload.Limits;
import org.datkeep.upload.ReceivedFile;
import org.datkeep.upload.Upload;
import org.datkeep.upload.UploadReceiver;
import org.datkeep.upload.drop.DropTarget;
import org.datkeep.upload.drop.SecretLink;
import org.datkeep.web.Client;
import org.datkeep.web.form.Form;
import org.datkeep.web.limit.MemoryBudget;
import org.junit.jupiter.api.Test;

/**
 * A toy game, whose two classes are all that its package would hold. Outside that it needs a place in {@link Games}'
 * list and one in ArchitectureTest's, and a link in the menu if it has pages.
 */
class FourthGameTest {
    private enum ScoreType implements FileType<Integer> {
        SCORE;

        @Override
        public Names names() {
            return new Names("score", "a pinball score", "pinball scores", "Send it to /scores.");
        }

        @Override
        public long defaultMaxBytes() {
            return 20;
        }

        @Override
        public Match detect(byte[] head, long size) {
            return new String(head, UTF_8).startsWith("PINBALL") ? Match.YES : Match.NO;
        }

        @Override
        public Parser<Integer> parser(Reading reading) {
            StringBuilder text = new StringBuilder();
            return new Parser<>() {
                @Override
                public void feed(byte[] piece) {
                    text.append(new String(piece, UTF_8));
                }

                @Override
                public Integer finish() {
                    return Integer.valueOf(text.substring("PINBALL ".length()));
                }
            };
        }

        @Override
        public Object report(Integer points) {
            return Map.of("kind", "score", "points", points);
        }

        @Override
        public String text(Integer points) {
            return points + " points";
        }
    }

    private static final class DroppedScores implements DropTarget {
        private final Engine pages = Engine.builder().addDefaults().build();

        @Override
        public ScoreType type() {
            return ScoreType.SCORE;
        }

        @Override
        public Check check(Upload upload, List<SecretLink> links) {
            List<String> lines = new ArrayList<>();
            return new Check() {
                @Override
                public void add(String name, ReceivedFile file) {
                    lines.add(name + ": " + file.as(type()));
                }

                @Override
                public Optional<Section> draw(int allFiles) {
                    return Optional.of(new Section(
                            pages.parse("{#each lines}{it}{/each}").data("lines", lines), lines.size(), lines.size()));
                }
            };
        }

        @Override
        public Published publish(ReceivedFile file, Form form) {
            return new Published(() -> pages.parse("Published.").instance(), null);
        }
    }

    private static final FileTypes WITH_THE_TOY =
            new FileTypes(Stream.<FileType<?>>concat(Games.TYPES.all().stream(), Stream.of(ScoreType.SCORE))
                    .toList());

    private final DropZone zone = new DropZone(List.of(new DroppedScores()));

    private static UploadReceiver receiver(Limits limits) {
        MemoryBudget.Lease memory = new MemoryBudget(Long.MAX_VALUE).lease(Client.SITE);
        return new UploadReceiver(Upload.Shape.FORM, new Intake(WITH_THE_TOY, limits, memory, event -> {}));
    }

    private static Upload drop(byte[] file, UploadReceiver receiver) throws IOException {
        return receiver.receive("dropped", file.length, new ByteArrayInputStream(file));
    }

    @Test
    void itsFilesAreInspectedAndRefusedElsewhereInItsOwnWords() throws IOException {
        try (UploadReceiver receiver = receiver(Limits.DEFAULT)) {
            Upload upload = drop("PINBALL 1200".getBytes(UTF_8), receiver);
            ReceivedFile file = upload.lone().orElseThrow();

            assertThat(zone.inspect(file)).isEqualTo(Map.of("kind", "score", "points", 1200));
            assertThat(file.text()).isEqualTo("1200 points");
            assertThatThrownBy(() -> file.as(MapType.MAP))
                    .hasMessage("This is a pinball score, and not a map. Send it to /scores.");
        }
    }

    @Test
    void theDropZoneShowsItsCardsFromAZipUnderItsOwnLimit() throws IOException {
        byte[] zip = new Zip()
                .add("good", "PINBALL 7".getBytes(UTF_8))
                .add("long", "PINBALL 123456789".getBytes(UTF_8))
                .add("other", "%PDF-1.7".getBytes(UTF_8))
                .bytes();

        try (UploadReceiver receiver =
                receiver(limit -> limit.variable().equals("DATKEEP_LIMIT_SCORE") ? 10 : limit.usual())) {
            DropZone.Checked checked = zone.check(drop(zip, receiver), List.of());
            assertThat(checked.html()).containsExactly("good: 7");
            assertThat(checked.refused().get(0).why()).isEqualTo("A score may be at most 10 bytes.");
            assertThat(checked.refused().get(1).why()).endsWith("pinball scores, and zips of them.");
        }
    }
}
