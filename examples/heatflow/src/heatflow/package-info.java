/** The sequential parts of the heat flow example: the arithmetic of a band, and the picture. */
package heatflow;
