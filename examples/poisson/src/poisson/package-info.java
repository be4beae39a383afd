/** The numerics of the Poisson example. */
package poisson;
