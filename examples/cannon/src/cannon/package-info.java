/** The sequential parts of Cannon's product: matrices, their blocks, and the grid of ranks. */
package cannon;
