package org.jeton.runtime.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

/** Values survive the trip, and bytes from elsewhere create nothing that the net does not declare. */
class CodecTest {
    private static final Codec<Object> ANY = Codecs.open(Object.class);

    private record Own(int number, List<String> words) {}

    private record Holder(Own own, List<Own> more) implements Serializable {}

    @Test
    void aRecordTravelsInsideASerializableObject() {
        Own own = new Own(1, List.of("a"));
        var sent = new AtomicReference<>(new Holder(own, new ArrayList<>(List.of(own))));
        assertThat(((AtomicReference<?>) decode(encode(sent, ""), "")).get()).isEqualTo(sent.get());
    }

    private static KnownTypes types(String netText) {
        return new KnownTypes(CodecTest.class, netText);
    }

    private static Message encode(Object value, String netText) {
        var out = new Encoder(types(netText));
        ANY.write(out, value);
        return out.finish();
    }

    private static Object decode(Message message, String netText) {
        return ANY.read(new Decoder(types(netText), message));
    }

    @Property(seed = "1", tries = 200)
    void valuesComeBackEqual(
            @ForAll char[] characters, @ForAll double[] numbers, @ForAll @Size(max = 8) Map<Long, Set<Short>> map) {
        Object[] value = {new String(characters), numbers, map, new Own(numbers.length, List.of("é"))};
        assertThat((Object[]) decode(encode(value, ""), "")).isEqualTo(value);
    }

    @Test
    void aClassMustBeNamedByTheNet() {
        File file = new File("name");
        Message message = encode(file, "import java.io.File;");
        assertThat(decode(message, "import java.io.File;")).isEqualTo(file);
        assertThatThrownBy(() -> decode(message, "place p: Object; // Files"))
                .hasMessageContaining("does not declare the class java.io.File");
        assertThatThrownBy(() -> encode(file, "")).hasMessageContaining("does not declare the class java.io.File");
    }

    @Test
    void aValueMustBeOfTheDeclaredType() {
        Message message = encode(new Own(1, List.of()), "");
        assertThatThrownBy(() -> Codecs.open(Number.class).read(new Decoder(types(""), message)))
                .hasMessageContaining("damaged");
    }

    @Property(seed = "2", tries = 200)
    void aCutMessageIsRefused(@ForAll int cut) {
        Message whole = encode(List.of(new Own(1, List.of("one", "two")), new int[40], java.time.Duration.ZERO), "");
        Message part = new Message(whole.bytes(), Math.floorMod(cut, whole.length()));
        assertThatThrownBy(() -> decode(part, "")).isInstanceOf(RunException.class);
    }

    @Test
    void aHugeCountAllocatesNothing() {
        var out = new Encoder(types(""));
        out.writeInt(Integer.MAX_VALUE - 8);
        var in = new Decoder(types(""), out.finish());
        assertThatThrownBy(() -> Codecs.array(Scalar.DOUBLE).read(in)).hasMessageContaining("damaged");
    }

    @Test
    void aPacketPastTheLimitIsRefusedBeforeItIsBuilt() {
        var out = new Encoder(types(""));
        assertThatThrownBy(() -> out.room(Encoder.MAX_BYTES / 8 + 1, 8)).hasMessageContaining("limit of 2 GiB");
    }
}
