/** The sequential parts of NAS FT: transforms of planes, and a rank's slab of the grid. */
package ft;
