/** The sequential parts of the product: matrices, their blocks, and the grid of ranks. */
package summa;
