package org.jeton.runtime.local;

import java.util.List;
import java.util.Map;
import org.jeton.runtime.codec.Codecs;
import org.jeton.runtime.codec.Decoder;
import org.jeton.runtime.codec.Encoder;
import org.jeton.runtime.codec.Message;
import org.jeton.runtime.net.Arguments;
import org.jeton.runtime.net.Grouping;
import org.jeton.runtime.net.RankContext;
import org.jeton.runtime.program.Parameter;
import org.jeton.runtime.program.Program;
import org.jeton.runtime.transport.RankTree;
import org.jeton.runtime.transport.Transport;

/** What a process with one rank has to learn from the others before the run. Its messages go along the {@link RankTree}. */
record SetUpExchange(Program program, Transport transport) {
    /** Initialises the program. Rank 0 evaluates the defaults that may vary, and the others add them to their arguments. */
    void initialise(Map<String, Object> arguments) throws ReflectiveOperationException {
        List<Parameter> varying = program.varyingParameters(arguments.keySet());
        if (!varying.isEmpty() && transport.rank() > 0) {
            Decoder in = passDown(transport.awaitFrom(RankTree.parent(transport.rank())));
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
            passDown(out.finish());
        }
    }

    List<Grouping> formGroups(int workers) throws Exception {
        return Grouping.form(
                program.description().groups(),
                earlier -> allValues(
                        program.groupValue(new RankContext(transport.rank(), transport.size(), workers), earlier)));
    }

    /** Gives every rank's number, by rank. */
    int[] allValues(int own) {
        Encoder out = new Encoder(program.types());
        out.writeInt(transport.rank());
        out.writeInt(own);
        for (int child : RankTree.children(transport.rank(), transport.size())) {
            for (Decoder in = new Decoder(program.types(), transport.awaitFrom(child)); in.hasMore(); ) {
                out.writeInt(in.readInt());
            }
        }
        Message pairs = out.finish();
        if (transport.rank() > 0) {
            transport.send(RankTree.parent(transport.rank()), pairs);
            pairs = transport.awaitFrom(RankTree.parent(transport.rank()));
        }
        int[] values = new int[transport.size()];
        for (Decoder in = passDown(pairs); in.hasMore(); ) {
            values[in.readIndex(values.length)] = in.readInt();
        }
        return values;
    }

    private Decoder passDown(Message message) {
        for (int child : RankTree.children(transport.rank(), transport.size())) {
            transport.send(child, message);
        }
        return new Decoder(program.types(), message);
    }
}
