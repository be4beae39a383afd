/** The sequential part of the job stealing example: the search for placements of queens. */
package stealing;
