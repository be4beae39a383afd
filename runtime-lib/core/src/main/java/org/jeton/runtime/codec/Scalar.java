package org.jeton.runtime.codec;

import org.jspecify.annotations.Nullable;

/** The primitive types. A value is kept unboxed as the bits of a {@code long}; as a codec, each serves its box. */
public enum Scalar implements Codec<Object> {
    BOOLEAN(Boolean.class, boolean.class, 1),
    BYTE(Byte.class, byte.class, 1),
    SHORT(Short.class, short.class, 2),
    CHAR(Character.class, char.class, 2),
    INT(Integer.class, int.class, 4),
    FLOAT(Float.class, float.class, 4),
    LONG(Long.class, long.class, 8),
    DOUBLE(Double.class, double.class, 8);

    private final Class<?> box;
    private final Class<?> primitive;
    private final int width;

    Scalar(Class<?> box, Class<?> primitive, int width) {
        this.box = box;
        this.primitive = primitive;
        this.width = width;
    }

    /** The scalar of a primitive type or its box. */
    public static @Nullable Scalar of(Class<?> type) {
        for (Scalar scalar : values()) {
            if (scalar.box == type || scalar.primitive == type) {
                return scalar;
            }
        }
        return null;
    }

    int width() {
        return width;
    }

    Class<?> primitive() {
        return primitive;
    }

    public void writeBits(Encoder out, long bits) {
        switch (width) {
            case 1 -> out.writeByte((byte) bits);
            case 2 -> out.writeShort((short) bits);
            case 4 -> out.writeInt((int) bits);
            default -> out.writeLong(bits);
        }
    }

    public long readBits(Decoder in) {
        return switch (width) {
            case 1 -> in.readByte();
            case 2 -> in.readShort();
            case 4 -> in.readInt();
            default -> in.readLong();
        };
    }

    public Object box(long bits) {
        return switch (this) {
            case BOOLEAN -> bits != 0;
            case BYTE -> (byte) bits;
            case SHORT -> (short) bits;
            case CHAR -> (char) bits;
            case INT -> (int) bits;
            case FLOAT -> Float.intBitsToFloat((int) bits);
            case LONG -> bits;
            case DOUBLE -> Double.longBitsToDouble(bits);
        };
    }

    public long unbox(Object value) {
        return switch (this) {
            case BOOLEAN -> (Boolean) value ? 1 : 0;
            case CHAR -> (Character) value;
            case FLOAT -> Float.floatToRawIntBits((Float) value);
            case DOUBLE -> Double.doubleToRawLongBits((Double) value);
            case BYTE, SHORT, INT, LONG -> ((Number) value).longValue();
        };
    }

    @Override
    public void write(Encoder out, Object value) {
        writeBits(out, unbox(value));
    }

    @Override
    public Object read(Decoder in) {
        return box(readBits(in));
    }
}
