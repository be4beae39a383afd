package org.jeton.runtime.codec;

import java.nio.ByteBuffer;

/** Copies an array of a primitive type in one go. */
record ScalarArrayCodec(Scalar element) implements Codec<Object> {
    @Override
    public void write(Encoder out, Object array) {
        int length = java.lang.reflect.Array.getLength(array);
        if (out.writeBlock(array, (long) length * element.width())) {
            return;
        }
        ByteBuffer room = out.room(length, element.width());
        switch (element) {
            case BYTE -> room.put((byte[]) array);
            case SHORT -> room.asShortBuffer().put((short[]) array);
            case CHAR -> room.asCharBuffer().put((char[]) array);
            case INT -> room.asIntBuffer().put((int[]) array);
            case FLOAT -> room.asFloatBuffer().put((float[]) array);
            case LONG -> room.asLongBuffer().put((long[]) array);
            case DOUBLE -> room.asDoubleBuffer().put((double[]) array);
            case BOOLEAN -> {
                for (boolean flag : (boolean[]) array) {
                    room.put((byte) (flag ? 1 : 0));
                }
            }
        }
    }

    @Override
    public Object read(Decoder in) {
        if (in.readBoolean()) {
            return in.nextBlock(element);
        }
        ByteBuffer elements = in.elements(element.width());
        Object array = java.lang.reflect.Array.newInstance(element.primitive(), elements.remaining() / element.width());
        switch (element) {
            case BYTE -> elements.get((byte[]) array);
            case SHORT -> elements.asShortBuffer().get((short[]) array);
            case CHAR -> elements.asCharBuffer().get((char[]) array);
            case INT -> elements.asIntBuffer().get((int[]) array);
            case FLOAT -> elements.asFloatBuffer().get((float[]) array);
            case LONG -> elements.asLongBuffer().get((long[]) array);
            case DOUBLE -> elements.asDoubleBuffer().get((double[]) array);
            case BOOLEAN -> {
                boolean[] flags = (boolean[]) array;
                for (int i = 0; i < flags.length; i++) {
                    flags[i] = elements.get() != 0;
                }
            }
        }
        return array;
    }
}
