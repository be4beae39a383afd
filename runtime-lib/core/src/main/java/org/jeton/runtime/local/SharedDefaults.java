package org.jeton.runtime.local;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.transport.Packet;
import org.jeton.runtime.transport.Transport;

/** Lets rank 0 evaluate the parameters' defaults for ranks in other processes. Its first message has the values. */
final class SharedDefaults {
    private SharedDefaults() {}

    /**
     * Initialises the program of a process with one rank.
     *
     * @param arguments gets the values that rank 0 has sent
     * @return the packets of the run itself that quicker ranks have sent meanwhile
     */
    static List<Packet> initialise(Program program, Map<String, Object> arguments, Transport transport)
            throws ReflectiveOperationException {
        List<Parameter> varying = program.varyingParameters(arguments.keySet());
        List<Packet> early = new ArrayList<>();
        if (!varying.isEmpty() && transport.rank() > 0) {
            Decoder in = new Decoder(program.types(), awaitRankZero(transport, early));
            for (Parameter parameter : varying) {
                String text = in.read(Codecs.STRING);
                arguments.put(parameter.name(), text == null ? Arguments.NULL : parameter.parse(text));
            }
        }
        program.initialise(arguments);
        if (!varying.isEmpty() && transport.rank() == 0) {
            Encoder out = new Encoder(program.types());
            Map<String, String> values = program.parameterValues();
            varying.forEach(parameter -> out.write(Codecs.STRING, values.get(parameter.name())));
            Message message = out.finish();
            for (int rank = 1; rank < transport.size(); rank++) {
                transport.send(rank, message);
            }
        }
        return early;
    }

    private static Message awaitRankZero(Transport transport, List<Packet> others) {
        while (true) {
            Packet packet = transport.poll();
            if (packet == null) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1));
            } else if (packet.source() == 0) {
                return packet.message();
            } else {
                others.add(packet);
            }
        }
    }
}
