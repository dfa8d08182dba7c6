package org.datkeep.format.cultures;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CodingTest {
    private static final HexFormat HEX = HexFormat.of();

    @Test
    void checksumsMatchTheKnownOnes() {
        byte[] everyByte = new byte[256];
        IntStream.range(0, 256).forEach(i -> everyByte[i] = (byte) i);
        assertThat(checksum("")).isZero();
        assertThat(checksum("01")).isEqualTo(0x6515D4F0);
        assertThat(checksum("616263")).isEqualTo(0x6574B692);
        assertThat(checksum("61626364")).isEqualTo(0x0AC6CC5A);
        assertThat(checksum("6162636465")).isEqualTo(0x09C7CB5B);
        assertThat(checksum("1800000012000000")).isEqualTo(0xC917A03F);
        assertThat(checksum(HexFormat.of().formatHex(everyByte))).isEqualTo(0x99CF420E);
    }

    @Test
    void aPairOpensALiteralAfterARunButEndsOneFromInside() {
        assertThat(tokens(new RunLengthEncoder(9).encode(new byte[] {5, 5, 5, 1, 1, 2, 3, 3, 9})))
                .isEqualTo("8305" + "03010102" + "8203" + "8109");
        assertThat(tokens(new RunLengthEncoder(18).encode(new char[] {5, 5, 5, 1, 1, 2, 3, 3, 0x109})))
                .isEqualTo("830500" + "03010001000200" + "820300" + "810901");
    }

    @Test
    void aLongRunIsCutAt127() {
        assertThat(tokens(new RunLengthEncoder(255).encode(new byte[255]))).isEqualTo("ff00" + "ff00" + "8100");
    }

    @Test
    void aPairAtOffset126DoesNotEndALiteral() {
        byte[] elements = new byte[129];
        IntStream.range(0, 129).forEach(i -> elements[i] = (byte) Math.min(i, 126));
        assertThat(tokens(new RunLengthEncoder(129).encode(elements)))
                .startsWith("7f0001")
                .endsWith("7d7e" + "827e");
    }

    @Test
    void anyArrayIsCutByTheGamesRulesAndDecodesToItself() {
        Random random = new Random(1);
        RunLengthEncoder encoder = new RunLengthEncoder(4000);
        for (int trial = 0; trial < 1000; trial++) {
            char[] words = new char[1 + random.nextInt(2000)];
            byte[] bytes = new byte[words.length];
            double change = trial % 4 == 0 ? 0.99 : Math.pow(random.nextDouble(), 3);
            int mask = trial % 3 == 0 ? 0xFFFF : 0x8181;
            for (int i = 1; i < words.length; i++) {
                words[i] = random.nextDouble() < change ? (char) (random.nextInt() & mask) : words[i - 1];
                bytes[i] = (byte) words[i];
            }
            assertThat(tokens(encoder.encode(bytes)))
                    .isEqualTo(byTheRules(bytes.length, i -> HEX.toHexDigits(bytes[i])));
            assertThat(tokens(encoder.encode(words)))
                    .isEqualTo(byTheRules(words.length, i -> HEX.toHexDigits(Character.reverseBytes(words[i]))));
            assertThat(decode(Section.HEIGHT, encoder.encode(bytes))).isEqualTo(bytes);
            assertThat(ByteBuffer.wrap(decode(Section.PATTERN_A, encoder.encode(words)))
                            .order(ByteOrder.LITTLE_ENDIAN)
                            .asCharBuffer()
                            .toString())
                    .isEqualTo(new String(words));
        }
    }

    @Test
    void theLongestCodingFitsTheEncodersRoom() {
        byte[] elements = new byte[3000];
        IntStream.range(0, 1000).forEach(i -> elements[3 * i] = 1);
        assertThat(tokens(new RunLengthEncoder(3000).encode(elements))).isEqualTo("01018200".repeat(1000));
    }

    /** Section 2.1 of docs/formats/cultures-map.md, an element at a time. */
    private static String byTheRules(int count, IntFunction<String> element) {
        List<String> all = IntStream.range(0, count).mapToObj(element).toList();
        StringBuilder tokens = new StringBuilder();
        int shortestRun = 3;
        for (int at = 0, length; at < count; at += length) {
            int most = Math.min(127, count - at);
            length = 1;
            while (length < most && all.get(at + length).equals(all.get(at))) {
                length++;
            }
            if (length >= shortestRun || at + length == count) {
                tokens.append(HEX.toHexDigits((byte) (128 + length))).append(all.get(at));
                shortestRun = 3;
            } else {
                length = 1;
                while (length < most
                        && !(length + 1 < most && all.get(at + length).equals(all.get(at + length + 1)))) {
                    length++;
                }
                tokens.append(HEX.toHexDigits((byte) length)).append(String.join("", all.subList(at, at + length)));
                shortestRun = length < 127 ? 2 : 3;
            }
        }
        return tokens.toString();
    }

    private static int checksum(String hex) {
        return Checksum.of(HexFormat.of().parseHex("ff" + hex + "ff"), 1, 1 + hex.length() / 2);
    }

    private static String tokens(byte[] body) {
        return HexFormat.of().formatHex(body, RunLengthDecoder.HEADER_BYTES, body.length);
    }

    private static byte[] decode(Section section, byte[] stored) {
        Body body = Body.of(section, stored, 0, stored.length, 0);
        return RunLengthDecoder.decode(body, (int) RunLengthDecoder.declaredBytes(body));
    }
}
