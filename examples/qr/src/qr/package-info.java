/** The arithmetic of the tiled QR factorisation. A tile is an array of its columns. */
package qr;
