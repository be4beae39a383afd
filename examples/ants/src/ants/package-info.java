/** The sequential parts of the ants example: reading TSPLIB files, and one colony's search. */
package ants;
