/** The image work of the edges example. */
package edges;
